import type { Both } from "@phrasalign/model";
import { multiplySparse, normaliseSparseRows, type SparseMatrix, sparseFrom, sparseTopK } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";
import type { TermContexts } from "../evidence/term-contexts.js";
import { findRivals, type Rivals } from "../tables/rivals.js";
import { type LinkedSides, linksOf } from "./word-links.js";

/** Both sides' terms by their company, over the target's words. */
export interface ComparedContexts {
  readonly sides: Both<TermContexts>;
  readonly rivals: Rivals;
}

/** A weaker link would blur the contexts more than it adds. */
const LEAST_LINK = 0.15;
/** The right term is seldom further down. */
const PROPOSED = 6;
/** Contexts make a rare term look like anything, so the search favours common ones by this much for each nat. */
const FREQUENCY_FAVOUR = 0.004;

/** The standard approach (Rapp 1999) for terms of any length, so that one word can answer two, and two answer one. */
function compareContexts({
  ours,
  theirs,
  ...model
}: LinkedSides & { ours: TermContexts; theirs: TermContexts }): ComparedContexts {
  const { lemmas } = model.source.vocabulary;
  const columns = theirs.vectors.columns;
  const links = Array.from({ length: ours.vectors.columns }, (_, id) =>
    [...linksOf({ id, lemma: lemmas[id] }, model)].filter(([word, link]) => word < columns && link >= LEAST_LINK),
  );
  const vectors: SparseMatrix = normaliseSparseRows(multiplySparse(ours.vectors, sparseFrom(links, columns)));
  const favour = Float32Array.from(
    theirs.candidates,
    (at) => FREQUENCY_FAVOUR * Math.log(model.target.candidates[at].frequency),
  );
  return {
    sides: [{ ...ours, vectors }, theirs],
    rivals: findRivals(sparseTopK, [vectors, theirs.vectors], favour, PROPOSED),
  };
}

export const COMPARED_CONTEXTS = defineStage(import.meta.url, "comparedContexts", compareContexts);
