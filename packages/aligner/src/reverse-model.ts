import { type SparseMatrix, transposeSparse } from "@phrasalign/numeric";
import { AlignerError } from "./errors.js";
import { addTo } from "./lexicon/dictionary.js";
import type { Lexicon } from "./lexicon/induce-lexicon.js";
import { reverseReasons } from "./lexicon/reasons.js";
import type { Composition } from "./methods/composition.js";
import { denseSpace, normsOf, sparseSpace } from "./methods/word-space.js";
import type { Model } from "./model.js";
import { NO_CLAIMS } from "./phrases/claims.js";
import { type Decision, turned } from "./review/decision.js";

/** By Bayes's rule. A source word is the less likely, the rarer it is than the target word. */
function reverseLinks({ lexicon, source, target }: Model): SparseMatrix {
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

function reverseListed({ lexicon, source, target }: Model): Lexicon["listed"] {
  const listed: Lexicon["listed"] = new Map();
  for (const [key, translations] of lexicon.listed) {
    const ids = key.split(" ").map((lemma) => source.vocabulary.ids.get(lemma) ?? -1);
    if (ids.includes(-1)) continue;
    for (const words of translations) addTo(listed, words.map((id) => target.vocabulary.lemmas[id]).join(" "), ids);
  }
  return listed;
}

function reverseComposition(composition: Composition, { source, vectors }: Model): Composition {
  if (composition.kind === "stack") return composition;
  if (composition.kind !== "compared") {
    throw new AlignerError(
      "OPTION_INVALID",
      "This model's method translates one way only. Align with the corpora swapped.",
    );
  }
  const contexts = composition.contexts && ([composition.contexts[1], composition.contexts[0]] as const);
  const space = contexts ? sparseSpace(contexts) : denseSpace([vectors[1], vectors[0]]);
  const norms = normsOf(source, space);
  return { kind: "compared", sameLength: composition.sameLength, contexts, norms };
}

/**
 * The model from the target language to the source language, with no new training. Throws `OPTION_INVALID` for a
 * method that encodes whole phrases.
 */
export function reverseModel(model: Model, decisions: readonly Decision[] = model.decisions ?? []): Model {
  const links = reverseLinks(model);
  return {
    source: model.target,
    target: model.source,
    lexicon: { links, listed: reverseListed(model), reasons: reverseReasons(model.lexicon.reasons, links) },
    pairings: { ...model.pairings, support: transposeSparse(model.pairings.support) },
    composition: model.composition && reverseComposition(model.composition, model),
    // Finding them would hold up the first request for seconds.
    claims: NO_CLAIMS,
    likeness: new Map(),
    vectors: [model.vectors[1], model.vectors[0]],
    get texts(): Model["texts"] {
      return [model.texts[1], model.texts[0]];
    },
    dictionary: [model.dictionary[1], model.dictionary[0]],
    decisions: decisions.map(turned),
  };
}
