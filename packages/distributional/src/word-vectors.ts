import { type Matrix, trainSkipGram } from "@phrasalign/numeric";
import type { Text } from "./text.js";

export interface WordVectorOptions {
  readonly dimensions: number;
  readonly window: number;
  readonly negatives: number;
  readonly epochs: number;
  readonly learningRate: number;
  /** Words above this share of the text are skipped at random. */
  readonly subsample: number;
  readonly seed: number;
  /** More than one trains without locks, and so gives other vectors on each run. */
  readonly threads: number;
  readonly onProgress?: (done: number) => void;
}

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
