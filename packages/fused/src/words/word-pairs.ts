import { standardise } from "@phrasalign/bwe";
import type { Both } from "@phrasalign/model";
import type { Matrix, Shortlist } from "@phrasalign/numeric";
import { type Features, SILENT } from "../ranker/ranker.js";
import { WORD_SIGNALS } from "../signals/index.js";
import { similarityFeatures } from "../signals/pair-features.js";
import { mergeSeeds } from "../signals/seeds.js";
import type { Evidence, Feature, Seed } from "../signals/signal.js";
import { shortlistOf } from "../signals/similarity.js";
import type { Comparison } from "./compare-vocabularies.js";
import { mapVectors } from "./map-vectors.js";

/** Likely pairs of words, with all that speaks for and against each. */
export interface DescribedPairs {
  readonly shortlist: Shortlist;
  readonly features: Features;
  /** Both languages' word vectors, in one space. */
  readonly mapped: Both<Matrix>;
}

export interface WordPairs {
  /** The dictionary's word-for-word entries, and the pairs that some signal makes plain. */
  readonly firstSeed: Seed;
  /** Pairs for the `size` commonest source words. */
  describe(seed: Seed, size: number): DescribedPairs;
}

/** Opens every signal, which computes once what needs no seed. */
export function prepareWordPairs(evidence: Both<Evidence>, { known, prepared }: Comparison): WordPairs {
  const [source, target] = evidence.map(({ vectors }) => standardise(vectors));
  const signals = WORD_SIGNALS.map((signal, at) => signal.open(evidence, prepared[at], known));
  const silent = WORD_SIGNALS.flatMap(({ features }, at) => (signals[at] ? [] : features));
  return {
    firstSeed: mergeSeeds(known, ...signals.flatMap((signal) => signal?.firstPairs ?? [])),
    describe(seed, size) {
      const mapped = mapVectors(source, target, seed);
      const similarities = signals.flatMap((signal) => signal?.similarities?.({ seed, size, mapped }) ?? []);
      const shortlist = shortlistOf(similarities, size);
      const features = new Map([
        ...similarities.flatMap((similarity) => similarityFeatures(similarity, shortlist, target.rows)),
        ...signals.flatMap((signal) => signal?.features?.(shortlist) ?? []),
        ...silent.map((name): Feature => [name, SILENT]),
      ]);
      return { shortlist, features, mapped };
    },
  };
}
