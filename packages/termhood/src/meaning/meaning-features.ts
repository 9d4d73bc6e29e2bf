import type { Matrix } from "@phrasalign/numeric";
import { acrossWords, type Terms } from "../usage/usage-features.js";
import { nearness } from "./nearness.js";
import { PROBES, readVectors, type Space } from "./space.js";

/** Some candidates and their words, as the texts to encode, each once. */
export interface Shortlist {
  readonly places: Uint32Array;
  /** The candidates that stand for the subject, with their first estimates. */
  readonly subject: ReadonlyMap<number, number>;
  /** Text → its row among the vectors. */
  readonly rows: ReadonlyMap<string, number>;
  /** Word → its text. */
  readonly wordTexts: ReadonlyMap<number, string>;
}

/** How many candidates stand for the subject. A hundred do worse. */
const SUBJECT = 300;
/** The share of labelled texts that are technical, which the probes leave out, and the least that one is trusted. */
const [USUAL_TECHNICAL, LEAST_TRUST] = [0.3, 0.02];

/** `first` is each candidate's termhood by its usage alone. */
export function shortlistOf(
  { corpus, candidates }: Terms,
  places: Uint32Array,
  { uses, first }: { readonly uses: Uint32Array; readonly first: Float32Array },
): Shortlist {
  const worth = first.map((estimate, at) => estimate * Math.log1p(uses[at]));
  const best = [...worth.keys()].sort((a, b) => worth[b] - worth[a]).slice(0, SUBJECT);
  // A word is encoded as people write it, which is how a pretrained model has met it.
  const written = new Map(
    candidates.flatMap(({ words, text }) => (words.length === 1 ? [[words[0], text] as const] : [])),
  );
  const words = Array.from(places, (at) => candidates[at].words).flat();
  const wordTexts = new Map(words.map((word) => [word, written.get(word) ?? corpus.vocabulary.lemmas[word]]));
  const texts = new Set([...wordTexts.values(), ...[...best, ...places].map((at) => candidates[at].text)]);
  return {
    places,
    subject: new Map(best.map((at) => [at, first[at]])),
    rows: new Map(Array.from(texts, (text, row) => [text, row])),
    wordTexts,
  };
}

/** What a pretrained model tells of each listed candidate and of its words. `vectors` are those of the list's texts. */
export function meaningFeatures(
  { corpus, candidates }: Terms,
  { places, subject, rows, wordTexts }: Shortlist,
  vectors: Matrix,
  space: Space,
): Map<string, Float32Array> {
  const { probed, directions } = readVectors(vectors, space);
  const probes = Object.fromEntries(
    PROBES.map((name, at) => [
      name,
      new Float32Array(probed.rows).map((_, row) => probed.data[row * PROBES.length + at]),
    ]),
  );
  const rowAt = (at: number): number => rows.get(candidates[at].text) as number;
  const trustOf = (at: number): number => Math.max(LEAST_TRUST, USUAL_TECHNICAL + probes.technical[rowAt(at)]);
  const near = nearness(directions, {
    rows: Array.from(subject.keys(), rowAt),
    weights: Array.from(subject, ([at, estimate]) => estimate * trustOf(at)),
  });

  const features = new Map<string, Float32Array>();
  for (const [name, values] of Object.entries({ ...probes, ...near })) {
    features.set(
      `${name}:whole`,
      Float32Array.from(places, (at) => values[rowAt(at)]),
    );
  }
  for (const [name, values] of Object.entries({ technical: probes.technical, everyday: probes.general, ...near })) {
    const trait = new Float32Array(corpus.vocabulary.lemmas.length);
    for (const [word, text] of wordTexts) trait[word] = values[rows.get(text) as number];
    for (const [feature, measure] of acrossWords(name, trait, corpus.language)) {
      features.set(
        feature,
        Float32Array.from(places, (at) => measure(candidates[at].words)),
      );
    }
  }
  return features;
}
