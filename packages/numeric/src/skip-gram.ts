import { copyRows } from "./block-product.js";
import { requireId, requireInteger, requireOffsets } from "./checks.js";
import { createMatrix, type Matrix } from "./matrix.js";
import { createRandom } from "./random.js";
import { CHUNK_TOKENS, skipGramTask, type Training, threadBytes } from "./skip-gram-task.js";
import { runTiles } from "./threads.js";
import { layOut, pagesFor, roundUp } from "./wasm.js";
import { keepChances, noiseTable } from "./word-sampling.js";

/** A text as word ids below `vocabularySize`. Sentence i runs from `sentenceStarts[i]` up to `sentenceStarts[i + 1]`. */
export interface EncodedText {
  readonly tokens: Uint32Array;
  readonly sentenceStarts: Uint32Array;
  readonly vocabularySize: number;
}

export interface SkipGramOptions {
  readonly dimensions: number;
  /** The farthest context word on each side. Each centre word draws its own reach from 1 to this. */
  readonly window: number;
  /** Noise words for each window. */
  readonly negatives: number;
  readonly epochs: number;
  /** The first rate, which falls linearly to nearly 0. word2vec uses 0.025. */
  readonly learningRate: number;
  /** The share of the text above which a word's tokens are thinned out, such as 0.001; 0 keeps them all. */
  readonly subsample: number;
  readonly seed: number;
  /** 1 is deterministic; more update the weights without locks. `setThreads` has no say here. */
  readonly threads: number;
  /** Called on this thread with a share that rises to 1. What it throws stops the training. */
  readonly onProgress?: (done: number) => void;
}

/** One row for each word: `input` holds the word vectors, and `output` the vectors of words as contexts. */
export interface SkipGramWeights {
  readonly input: Matrix;
  readonly output: Matrix;
}

/**
 * Skip-gram with negative sampling (Mikolov et al. 2013), with one set of negatives for each window (Ji et al. 2016).
 * Windows stay within a sentence, and one of over 10,000 tokens is cut. A word that never occurs keeps its small random
 * input vector. Throws a `RangeError` on bad options, or if the weights pass 4 GiB or diverge.
 */
export function trainSkipGram(text: EncodedText, options: SkipGramOptions): SkipGramWeights {
  checkOptions(options);
  const training = setUp(text, options);
  const tiles = options.epochs * (training.chunkStarts.length - 1);
  runTiles(skipGramTask, training, tiles, options.threads, (tile) => {
    if (tile + 1 < tiles) options.onProgress?.((tile + 1) / tiles);
  });
  const input = readWeights(training, training.at.input, options.dimensions);
  const output = readWeights(training, training.at.output, options.dimensions);
  options.onProgress?.(1);
  return { input, output };
}

function checkOptions(options: SkipGramOptions): void {
  for (const name of ["dimensions", "window", "negatives", "threads"] as const) requireInteger(name, options[name], 1);
  requireInteger("epochs", options.epochs, 0);
  for (const name of ["learningRate", "subsample"] as const) {
    if (!Number.isFinite(options[name]) || options[name] < 0) {
      throw new RangeError(`${name} must be a number of at least 0, and is ${options[name]}.`);
    }
  }
}

function setUp(text: EncodedText, options: SkipGramOptions): Training {
  const { tokens, vocabularySize } = text;
  const { dimensions, window, negatives, epochs, learningRate, seed } = options;
  const counts = countWords(text);
  const rowBytes = 4 * roundUp(dimensions, 4);
  const { at, bytes } = layOut({
    input: vocabularySize * rowBytes,
    output: vocabularySize * rowBytes,
    keepChances: 4 * vocabularySize,
    aliases: 8 * vocabularySize,
    threads: options.threads * threadBytes(rowBytes, negatives),
  });
  const memory = new WebAssembly.Memory({ initial: pagesFor(bytes), maximum: pagesFor(bytes), shared: true });
  const f32 = new Float32Array(memory.buffer);
  const u32 = new Uint32Array(memory.buffer);

  f32.set(keepChances(counts, options.subsample), at.keepChances / 4);
  const { chances, aliases } = noiseTable(counts);
  const random = createRandom(seed);
  for (let word = 0; word < vocabularySize; word++) {
    f32[at.aliases / 4 + 2 * word] = chances[word];
    u32[at.aliases / 4 + 2 * word + 1] = aliases[word];
    const row = (at.input + word * rowBytes) / 4;
    for (let i = 0; i < dimensions; i++) f32[row + i] = (2 * random() - 1) / dimensions;
  }
  const chunks = cutIntoChunks(text.sentenceStarts);
  return { memory, at, rowBytes, tokens, ...chunks, vocabularySize, window, negatives, epochs, learningRate, seed };
}

function countWords({ tokens, sentenceStarts, vocabularySize }: EncodedText): Float64Array {
  requireInteger("vocabularySize", vocabularySize, 0);
  requireOffsets("sentenceStarts", sentenceStarts, tokens.length);
  const counts = new Float64Array(vocabularySize);
  for (let i = sentenceStarts[0]; i < sentenceStarts[sentenceStarts.length - 1]; i++) {
    requireId("Word", tokens[i], vocabularySize);
    counts[tokens[i]]++;
  }
  return counts;
}

/** Drops empty sentences, cuts overlong ones, and groups the rest into chunks. */
function cutIntoChunks(offsets: Uint32Array): Pick<Training, "sentenceStarts" | "chunkStarts"> {
  const sentenceStarts: number[] = [];
  const chunkStarts: number[] = [];
  let chunkEnd = 0;
  for (let i = 0; i + 1 < offsets.length; i++) {
    for (let start = offsets[i]; start < offsets[i + 1]; start += CHUNK_TOKENS) {
      if (start >= chunkEnd) {
        chunkStarts.push(sentenceStarts.length);
        chunkEnd = start + CHUNK_TOKENS;
      }
      sentenceStarts.push(start);
    }
  }
  chunkStarts.push(sentenceStarts.length);
  sentenceStarts.push(offsets.at(-1) ?? 0);
  return { sentenceStarts: Uint32Array.from(sentenceStarts), chunkStarts: Uint32Array.from(chunkStarts) };
}

function readWeights({ memory, rowBytes, vocabularySize }: Training, address: number, dimensions: number): Matrix {
  const weights = createMatrix(vocabularySize, dimensions);
  copyRows(new Float32Array(memory.buffer, address), rowBytes / 4, weights.data, dimensions, weights.rows, dimensions);
  if (!weights.data.every(Number.isFinite)) throw new RangeError("Skip-gram training diverged. Lower learningRate.");
  return weights;
}
