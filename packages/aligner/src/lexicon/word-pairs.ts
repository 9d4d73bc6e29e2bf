import { standardise } from "@phrasalign/bwe";
import type { Vocabulary } from "@phrasalign/corpus-prep";
import type { Matrix, Shortlist, SparseMatrix } from "@phrasalign/numeric";
import type { Pair } from "../options.js";
import { type Features, rowsOf } from "../ranker/ranker.js";
import { type DictionaryEntry, lookUpDictionary, type Seed, seedOf } from "./dictionary.js";
import { foreignLooks } from "./foreign-look.js";
import { signalFeatures, type Words, wordFeatures } from "./pair-features.js";
import { dictionarySignals } from "./relatives.js";
import { contextSignal, mapVectors } from "./seeded-signals.js";
import { firstPairs, mergeSeeds } from "./seeds.js";
import { cslsSignal, DENSE, shortlistOf } from "./signal.js";
import { firstRows } from "./sparse-rows.js";
import { skeleton, spellingSignal } from "./spelling.js";

export interface Contexts {
  readonly near: SparseMatrix;
  readonly wide: SparseMatrix;
  readonly profiles: Matrix;
}

/** What the corpus of one language gives. Each matrix has a row for each aligned word. */
export interface Evidence {
  readonly vocabulary: Vocabulary;
  readonly contexts: Contexts;
  readonly vectors: Matrix;
  /** From the pretrained multilingual model. */
  readonly prior?: Matrix;
}

/** Likely pairs of words, with all that speaks for and against each. */
export interface DescribedPairs {
  readonly shortlist: Shortlist;
  readonly features: Features;
  /** Both languages' word vectors, in one space. */
  readonly mapped: readonly [Matrix, Matrix];
}

export interface WordPairs {
  readonly entries: DictionaryEntry[];
  /** The dictionary's word-for-word entries. */
  readonly known: Seed;
  /** Those, and the pairs that spelling or the prior makes plain. */
  readonly firstSeed: Seed;
  /** Pairs for the `size` commonest source words. No feature depends on whether the seed or the dictionary lists the pair. */
  describe(seed: Seed, size: number): DescribedPairs;
}

function wordsOf({ vocabulary, vectors, contexts }: Evidence): Words {
  const lemmas = vocabulary.lemmas.slice(0, vectors.rows);
  return {
    vocabulary,
    lemmas,
    skeletons: lemmas.map(skeleton),
    vectors: standardise(vectors),
    profiles: contexts.profiles,
  };
}

/** Computes once the signals that need no seed. */
export function prepareWordPairs(from: Evidence, to: Evidence, dictionary: readonly Pair[]): WordPairs {
  const [source, target] = [wordsOf(from), wordsOf(to)];
  const [rows, columns] = [source.lemmas.length, target.lemmas.length];
  const entries = lookUpDictionary(dictionary, from.vocabulary, to.vocabulary);
  const known = seedOf(entries, rows, columns);
  const looks = foreignLooks(source.lemmas, target.lemmas);
  const spelling = spellingSignal(source.skeletons, target.skeletons);
  const prior =
    from.prior && to.prior ? [cslsSignal("prior", DENSE, [standardise(from.prior), standardise(to.prior)], 12)] : [];
  const fixed = [spelling, ...prior, ...(entries.length ? dictionarySignals(entries, source, target) : [])];
  // Short words are alike by chance.
  const cognates = [...firstPairs(spelling, source, target, 0.79)].filter(([row]) => source.skeletons[row].length > 3);

  return {
    entries,
    known,
    firstSeed: mergeSeeds(known, new Map(cognates), ...prior.map((signal) => firstPairs(signal, source, target, 0.3))),
    describe(seed, size) {
      const mapped = mapVectors(source.vectors, target.vectors, seed);
      const signals = [
        ...fixed,
        cslsSignal("vectors", DENSE, [rowsOf(mapped[0], 0, size), mapped[1]], 12),
        contextSignal("contexts: near", firstRows(from.contexts.near, size), to.contexts.near, seed),
        contextSignal("contexts: wide", firstRows(from.contexts.wide, size), to.contexts.wide, seed),
      ];
      const shortlist = shortlistOf(signals, size);
      const features = new Map([
        ...signals.flatMap((signal) => signalFeatures(signal, shortlist, columns)),
        ...wordFeatures(source, target, looks, known, shortlist),
        ["prior: present", new Float32Array(shortlist.columnIds.length).fill(prior.length)],
      ]);
      return { shortlist, features, mapped };
    },
  };
}
