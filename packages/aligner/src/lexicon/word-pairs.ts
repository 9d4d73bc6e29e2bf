import { standardise } from "@phrasalign/bwe";
import type { Vocabulary } from "@phrasalign/corpus-prep";
import type { Matrix, Shortlist, SparseMatrix } from "@phrasalign/numeric";
import { type Features, rowsOf } from "../ranker/ranker.js";
import type { Seed } from "./dictionary.js";
import type { Groundwork } from "./groundwork.js";
import { signalFeatures, type Words, wordFeatures } from "./pair-features.js";
import { relativesSignal } from "./relatives.js";
import { contextSignal, mapVectors } from "./seeded-signals.js";
import { firstPairs, mergeSeeds } from "./seeds.js";
import { cslsSignal, DENSE, shortlistOf } from "./signal.js";
import { firstRows } from "./sparse-rows.js";
import { spellingSignal } from "./spelling.js";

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
  /** The dictionary's word-for-word entries, and the pairs that spelling or the prior makes plain. */
  readonly firstSeed: Seed;
  /** Pairs for the `size` commonest source words. No feature depends on whether the seed or the dictionary lists the pair. */
  describe(seed: Seed, size: number): DescribedPairs;
}

function wordsOf({ vocabulary, vectors, contexts }: Evidence, skeletons: readonly string[]): Words {
  return {
    vocabulary,
    lemmas: vocabulary.lemmas.slice(0, vectors.rows),
    skeletons,
    vectors: standardise(vectors),
    profiles: contexts.profiles,
  };
}

/** Computes once the signals that need no seed. */
export function prepareWordPairs(from: Evidence, to: Evidence, groundwork: Groundwork): WordPairs {
  const { known, skeletons, foreignLooks } = groundwork;
  const [source, target] = [wordsOf(from, skeletons[0]), wordsOf(to, skeletons[1])];
  const columns = target.lemmas.length;
  const spelling = spellingSignal(...skeletons, groundwork.spellings);
  const prior =
    from.prior && to.prior ? [cslsSignal("prior", DENSE, [standardise(from.prior), standardise(to.prior)], 12)] : [];
  const fixed = [spelling, ...prior, ...groundwork.relatives.map(relativesSignal)];
  // Short words are alike by chance.
  const cognates = [...firstPairs(spelling, source, target, 0.79)].filter(([row]) => source.skeletons[row].length > 3);

  return {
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
        ...wordFeatures(source, target, foreignLooks, known, shortlist),
        ["prior: present", new Float32Array(shortlist.columnIds.length).fill(prior.length)],
      ]);
      return { shortlist, features, mapped };
    },
  };
}
