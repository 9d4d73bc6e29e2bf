import {
  type GloveOptions,
  type Matrix,
  type PhraseOccurrences,
  rowOf,
  type SparseMatrix,
  selectRows,
  trainCbow,
  trainGlove,
  trainPhraseVectors,
  trainSkipGram,
  trainSubwords,
  type Word2VecOptions,
} from "@phrasalign/numeric";
import { countCooccurrences } from "./cooccurrence.js";
import type { WordVectors } from "./look-up.js";
import { averageSubwords, type SubwordScheme, subwordRows, usedBuckets } from "./subwords.js";
import type { SpelledText, Text } from "./text.js";

export type WordVectorOptions = Word2VecOptions;
export type SubwordOptions = WordVectorOptions & SubwordScheme;
export type GloveSettings = GloveOptions;

/** The settings of Liu (2020), with word2vec's own for the rest. */
const DEFAULTS: WordVectorOptions = {
  dimensions: 100,
  window: 5,
  negatives: 15,
  epochs: 20,
  learningRate: 0.025,
  subsample: 1e-3,
  seed: 1,
  threads: 1,
};

/** Skip-gram with negative sampling (Mikolov et al. 2013). Row i is the vector of word i. */
export function trainWordVectors(text: Text, options: Partial<WordVectorOptions> = {}): Matrix {
  return trainSkipGram(text, { ...DEFAULTS, ...options }).input;
}

/** The rate with which the authors of CBOW, fastText and GloVe start. */
const FASTER: WordVectorOptions = { ...DEFAULTS, learningRate: 0.05 };

/** fastText's skip-gram (Bojanowski et al. 2017). Only the buckets that the vocabulary uses take memory. */
function trainSubwordVectors(text: SpelledText, options: Partial<SubwordOptions> = {}): Required<WordVectors> {
  const { shortest = 3, longest = 6, buckets = 2_000_000 } = options;
  const { words } = text;
  const scheme = { shortest, longest, buckets };
  const index = { ...scheme, ids: usedBuckets(words, scheme) };
  // The n-grams' rows come first, then the words' own.
  const ownRows = words.map((_, id) => index.ids.length + id);
  const lists = words.map((word, id) => [ownRows[id], ...subwordRows(word, index)]);
  const starts = new Uint32Array(words.length + 1);
  for (const [id, { length }] of lists.entries()) starts[id + 1] = starts[id] + length;
  const bags = { starts, rows: Uint32Array.from(lists.flat()), rowCount: index.ids.length + words.length };
  const { input } = trainSubwords(text, bags, { ...FASTER, ...options });

  const subwords = {
    ...index,
    vectors: { ...input, rows: index.ids.length, data: input.data.subarray(0, index.ids.length * input.columns) },
  };
  const vectors = selectRows(input, ownRows);
  for (const [id, word] of words.entries()) averageSubwords(rowOf(vectors, id), 1, word, subwords);
  return { words, vectors, subwords };
}

/** GloVe on any counts whose row i and column i are one word, such as merged ones: the sum of its two vectors. */
export function trainGloveVectors(counts: SparseMatrix, options: Partial<GloveSettings> = {}): Matrix {
  const { input, output } = trainGlove(counts, { ...FASTER, saturation: 10, power: 0.75, ...options });
  for (let at = 0; at < input.data.length; at++) input.data[at] += output.data[at];
  return input;
}

/** Skip-gram vectors of the words and, in the same space, of the phrases that `findNgrams` or a term extractor found. */
export function trainExtendedSkipGram(
  text: Text,
  occurrences: PhraseOccurrences,
  options: Partial<WordVectorOptions> = {},
): { words: Matrix; phrases: Matrix } {
  const half = (first: number): WordVectorOptions => ({
    ...DEFAULTS,
    ...options,
    onProgress: (done) => options.onProgress?.(first + done / 2),
  });
  const { input, output } = trainSkipGram(text, half(0));
  return { words: input, phrases: trainPhraseVectors(text, occurrences, output, half(0.5)) };
}

export const VECTOR_MODELS = ["skip-gram", "cbow", "subword", "glove"] as const;
export type VectorModel = (typeof VECTOR_MODELS)[number];

/** Any of the models by name, with its own defaults. Options that it has no use for are ignored. */
export function trainVectors(
  text: SpelledText,
  model: VectorModel = "skip-gram",
  options: Partial<SubwordOptions & GloveSettings> = {},
): WordVectors {
  const { words } = text;
  switch (model) {
    case "skip-gram":
      return { words, vectors: trainWordVectors(text, options) };
    case "cbow":
      return { words, vectors: trainCbow(text, { ...FASTER, ...options }).input };
    case "subword":
      return trainSubwordVectors(text, options);
    case "glove": {
      const counts = countCooccurrences(text, { window: options.window ?? DEFAULTS.window, decay: 1 });
      return { words, vectors: trainGloveVectors(counts, options) };
    }
  }
}
