import { type ConcordanceLine, concordance } from "@phrasalign/corpus";
import { findCandidate, type Model, type SideName } from "@phrasalign/model";
import { decisionsOf } from "./translate.js";

export type { ConcordanceLine };

/** A term's place among the candidates. The documents may know a respelled one only by its old spelling. */
export function candidateOf(model: Model, side: SideName, term: string): number | undefined {
  const original = model.rules && side === "source" ? decisionsOf(model).rules.originalOf(term) : undefined;
  return findCandidate(term, model[side]) ?? findCandidate(original ?? term, model[side]);
}

/** Up to `size` sentences that hold a term in any of its forms, the most readable first. None if it is no candidate. */
export function examplesOf(model: Model, side: SideName, term: string, size: number): ConcordanceLine[] {
  const candidate = candidateOf(model, side, term);
  const { corpus, occurrences } = model.texts[side === "source" ? 0 : 1];
  return candidate === undefined ? [] : concordance(corpus, occurrences, candidate, size);
}
