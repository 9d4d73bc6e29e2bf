import type { Vocabulary } from "@phrasalign/corpus";
import type { Pair } from "@phrasalign/glossary";
import { alignedWordCount, type Dictionary, indexDictionary, lookUpDictionary } from "@phrasalign/model";
import { defineStage } from "@phrasalign/pipeline";
import { WORD_SIGNALS } from "../signals/index.js";
import { labelsOf, seedOf } from "../signals/seeds.js";
import type { Seed, Vocabularies } from "../signals/signal.js";

/** All that two vocabularies and a dictionary tell. It needs no vectors, so it is found while they are trained. */
export interface Comparison {
  /** The dictionary's word-for-word entries. */
  readonly known: Seed;
  readonly labels: Seed;
  /** What each of `WORD_SIGNALS` has prepared. */
  readonly prepared: readonly unknown[];
}

export const COMPARISON = defineStage(
  import.meta.url,
  "comparison",
  (given: {
    source: Vocabulary;
    target: Vocabulary;
    pairs: readonly Pair[];
  }): { comparison: Comparison; dictionary: Dictionary } => {
    const vocabularies = [given.source, given.target] as const;
    const [source, target] = vocabularies.map((side) => side.lemmas.slice(0, alignedWordCount(side)));
    const entries = lookUpDictionary(given.pairs, ...vocabularies);
    const input: Vocabularies = { vocabularies, lemmas: [source, target], entries };
    const comparison = {
      known: seedOf(entries, source.length, target.length),
      labels: labelsOf(entries, source.length, target.length),
      prepared: WORD_SIGNALS.map((signal) => signal.prepare?.(input) ?? null),
    };
    return { comparison, dictionary: indexDictionary(entries) };
  },
);
