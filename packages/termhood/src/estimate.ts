import type { Candidate } from "@phrasalign/corpus";
import { type Features, forward, inputOf, type Ranker } from "@phrasalign/fused/ranker";
import type { Vocabulary } from "@phrasalign/languages";
import type { Matrix } from "@phrasalign/numeric";
import { meaningFeatures, shortlistOf } from "./meaning/meaning-features.js";
import { type Terms, type Usage, usageFeatures } from "./usage/usage-features.js";
import { meaningWeights, usageRanker } from "./weights.js";

/** A pretrained model. `key` is that of `resolvePrior`'s result. */
export interface TermEncoder {
  readonly key: string;
  encode(texts: readonly string[]): Promise<Matrix>;
}

export interface TermhoodOptions {
  /** Without one, or with one that no weights were trained for, usage alone decides. */
  readonly encoder?: TermEncoder;
  /** The candidates that get the model's opinion: so many of the likeliest, or those at these places. */
  readonly consulted?: number | Uint32Array;
  /** The vocabulary of general text in the same language. Words that are common there are less likely terms. */
  readonly general?: Vocabulary;
}

/** Both have a value for each candidate. */
export interface Termhood {
  /** The probability that it is a term of the corpus's subject. */
  readonly probabilities: Float32Array;
  /** How often it is used outside licences and repeated sentences. Without such a use, its probability is 0. */
  readonly uses: Uint32Array;
}

/** Encoding them and their words takes a few seconds, and few terms lie beyond. */
const CONSULTED = 6000;

/** Throws `RANKER_MISMATCH` unless these are the features that the ranker was trained on. */
export function probabilitiesOf(ranker: Ranker, features: Features, rows: number): Float32Array {
  return forward(ranker.network, inputOf(ranker, features, rows)).scores.map((odds) => 1 / (1 + Math.exp(-odds)));
}

export const featuresAt = (features: Features, places: Uint32Array): [string, Float32Array][] =>
  Array.from(features, ([name, values]) => [name, Float32Array.from(places, (at) => values[at])]);

/**
 * A phrase that recurs but hardly ever stands alone, as *axis wind turbine* does, is at most as likely as the labelled
 * ones of its kind. They are too few for a network to learn that the subject's words do not redeem a stump.
 */
const NESTED = { frequency: 5, standalone: 0.1, termhood: 0.3 };

const isNested = ({ words, frequency, standalone }: Candidate): boolean =>
  words.length > 1 && frequency >= NESTED.frequency && standalone + 0.5 < NESTED.standalone * (frequency + 1);

function lowerNested({ candidates }: Terms, { probabilities, uses }: Termhood): Termhood {
  for (const [at, candidate] of candidates.entries()) {
    if (isNested(candidate)) probabilities[at] = Math.min(probabilities[at], NESTED.termhood);
  }
  return { probabilities, uses };
}

function byUsage(terms: Terms, general?: Vocabulary): Usage & Termhood {
  const { uses, features } = usageFeatures(terms, general);
  const estimates = probabilitiesOf(usageRanker(), features, uses.length);
  return { uses, features, probabilities: estimates.map((estimate, at) => (uses[at] ? estimate : 0)) };
}

/** What `estimateTermhood` gives without a pretrained model, for a caller that cannot wait for a promise. */
export const termhoodByUsage = (terms: Terms): Termhood => lowerNested(terms, byUsage(terms));

/** Judges every candidate by its usage, and then the likeliest again with a pretrained model's vectors. */
export async function estimateTermhood(terms: Terms, options: TermhoodOptions = {}): Promise<Termhood> {
  return lowerNested(terms, await byNetworks(terms, options));
}

async function byNetworks(terms: Terms, options: TermhoodOptions): Promise<Termhood> {
  const { encoder, consulted = CONSULTED, general } = options;
  const { uses, features, probabilities: first } = byUsage(terms, general);
  const weights = encoder && meaningWeights(encoder.key);
  if (!weights) return { probabilities: first, uses };

  // Usage says least of a lone word, which is also the cheapest to encode.
  const promise = first.map((estimate, at) =>
    terms.candidates[at].words.length === 1 ? Math.sqrt(estimate) : estimate,
  );
  const wanted =
    typeof consulted === "number"
      ? Uint32Array.from(uses.keys())
          .sort((a, b) => promise[b] - promise[a])
          .subarray(0, consulted)
      : consulted;
  const places = wanted.filter((at) => uses[at] > 0);
  if (places.length === 0) return { probabilities: first, uses };
  const shortlist = shortlistOf(terms, places, { uses, first });
  const meaning = meaningFeatures(terms, shortlist, await encoder.encode([...shortlist.rows.keys()]), weights.space);
  const second = probabilitiesOf(weights.ranker, new Map([...featuresAt(features, places), ...meaning]), places.length);
  const probabilities = first.slice();
  for (const [row, at] of places.entries()) probabilities[at] = second[row];
  return { probabilities, uses };
}
