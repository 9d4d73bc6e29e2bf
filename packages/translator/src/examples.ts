import { type ConcordanceLine, concordance } from "@phrasalign/corpus";
import { findCandidate, type Model, type SideName } from "@phrasalign/model";

export type { ConcordanceLine };

/** Up to `size` sentences that hold a term in any of its forms, the most readable first. None if it is no candidate. */
export function examplesOf(model: Model, side: SideName, term: string, size: number): ConcordanceLine[] {
  const candidate = findCandidate(term, model[side]);
  const { corpus, occurrences } = model.texts[side === "source" ? 0 : 1];
  return candidate === undefined ? [] : concordance(corpus, occurrences, candidate, size);
}
