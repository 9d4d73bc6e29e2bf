import { align } from "@phrasalign/aligner";
import { termKey } from "@phrasalign/corpus-prep";
import { type AlignmentReport, evaluateAlignment } from "@phrasalign/evaluator";
import { corporaOf, dictionaryWithout, type ListName, readGold, termsOf } from "./gold-lists.js";
import { DEPTH, rowsOf } from "./ranking.js";

/** What a run is given besides the two corpora. */
export const TRACKS = {
  default: { dictionary: false, pretrained: true },
  full: { dictionary: true, pretrained: true },
  offline: { dictionary: true, pretrained: false },
  bare: { dictionary: false, pretrained: false },
};

export type Track = keyof typeof TRACKS;

export interface ListScores {
  /** Ignores case, accents, inflection and linking words, since the lists mix lemmas with inflected forms. */
  readonly tolerant: AlignmentReport;
  /** Ignores only case. */
  readonly exact: AlignmentReport;
}

/** Aligns the corpora of a list, and scores the answers to its terms among all the target's candidates. */
export async function scoreList(
  name: ListName,
  track: Track,
  options: { readonly cache?: string; readonly method?: string } = {},
): Promise<ListScores> {
  const [gold, corpora, given] = [await readGold(name), corporaOf(name), TRACKS[track]];
  const terms = termsOf(gold);
  const { glossary } = await align({
    ...corpora,
    ...options,
    terms,
    top: DEPTH,
    examples: false,
    dictionary: given.dictionary ? await dictionaryWithout(terms, corpora.targetLanguage) : undefined,
    prior: given.pretrained ? undefined : "none",
  });
  const ranking = rowsOf(glossary);
  return {
    tolerant: evaluateAlignment(gold, ranking, { targetKey: termKey(corpora.targetLanguage) }),
    exact: evaluateAlignment(gold, ranking),
  };
}
