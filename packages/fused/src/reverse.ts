import { reverseDictionary, type Sides } from "@phrasalign/model";
import { type SparseMatrix, transposeSparse } from "@phrasalign/numeric";
import { reverseEvidence } from "@phrasalign/parallel";
import type { FusedParts } from "./parts.js";
import { NO_CLAIMS } from "./phrases/claims.js";
import { NOTHING_ASKED, type PriorPart } from "./prior/term-reader.js";
import { rivalsOf } from "./prior/term-vectors.js";
import type { Lexicon } from "./words/induce-lexicon.js";
import { reverseReasons } from "./words/reasons.js";

/** By Bayes's rule. A source word is the less likely, the rarer it is than the target word. */
function reverseLinks(lexicon: Lexicon, { source, target }: Sides): SparseMatrix {
  const links = transposeSparse(lexicon.links);
  const { rows, rowStarts, columnIds, values } = links;
  for (let row = 0; row < rows; row++) {
    const expected = (target.vocabulary.frequencies[row] * source.tokens) / target.tokens;
    let total = 0;
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
      values[at] *= Math.min(1, Math.sqrt(source.vocabulary.frequencies[columnIds[at]] / expected));
      total += values[at];
    }
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) values[at] /= Math.max(total, 1);
  }
  return links;
}

function reversePrior({ model, reduction, sides: [ours, theirs] }: PriorPart, { source }: Sides): PriorPart {
  return {
    model,
    reduction: { ...reduction, centres: [reduction.centres[1], reduction.centres[0]] },
    sides: [theirs, ours],
    rivals: rivalsOf([theirs, ours], source),
    asked: NOTHING_ASKED,
  };
}

/** What is known from target to source, with no new training. */
export function reverseParts(parts: FusedParts, sides: Sides): FusedParts {
  const links = reverseLinks(parts.lexicon, sides);
  return {
    lexicon: { links, reasons: reverseReasons(parts.lexicon.reasons, links) },
    dictionary: reverseDictionary(parts.dictionary, sides),
    pairings: { ...parts.pairings, support: transposeSparse(parts.pairings.support) },
    // Finding them would hold up the first request for seconds.
    claims: NO_CLAIMS,
    segments: parts.segments && reverseEvidence(parts.segments),
    prior: parts.prior && reversePrior(parts.prior, sides),
    vectors: [parts.vectors[1], parts.vectors[0]],
  };
}
