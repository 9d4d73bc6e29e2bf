import { requireId, requireInteger, requireOffsets } from "./checks.js";
import { createRandom } from "./random.js";
import { layOut, roundUp } from "./wasm.js";
import {
  checkSchedule,
  createWeights,
  kernelsOn,
  randomiseRows,
  type Schedule,
  type Weights,
  type WordVectorKernels,
} from "./weights.js";
import { keepChances, noiseTable } from "./word-sampling.js";

/** Tokens in a tile, roughly, and the most that go to a kernel at once. */
export const CHUNK_TOKENS = 10_000;
/** As in `assembly/logistic-step.ts`. */
const GROUP_BYTES = 80;

/** A text as word ids below `vocabularySize`. Sentence i runs from `sentenceStarts[i]` up to `sentenceStarts[i + 1]`. */
export interface EncodedText {
  readonly tokens: Uint32Array;
  readonly sentenceStarts: Uint32Array;
  readonly vocabularySize: number;
}

export interface Word2VecOptions extends Schedule {
  /** The farthest context word on each side. Each centre word draws its own reach from 1 to this. */
  readonly window: number;
  /** Noise words for each window. */
  readonly negatives: number;
  /** The share of the text above which a word's tokens are thinned out, such as 0.001; 0 keeps them all. */
  readonly subsample: number;
}

/** What sets one model apart from the others. */
export interface Needs {
  readonly inputRows: number;
  readonly bagBytes?: number;
  /** The steps that one set of negatives serves. */
  readonly lifetime?: number;
}

type OwnRegion = "tokens" | "noise" | "filler" | "groups" | "rowList" | "hidden";

/** What the threads of one training share. */
export interface Sampler extends Weights<"input" | "output" | "keepChances" | "aliases" | "bags" | "threads"> {
  /** The layout of each thread's part of `threads`. */
  readonly own: { readonly at: Record<OwnRegion, number>; readonly bytes: number };
  readonly rowBytes: number;
  readonly vocabularySize: number;
  readonly window: number;
  readonly negatives: number;
  readonly lifetime: number;
  readonly epochs: number;
  readonly learningRate: number;
  readonly seed: number;
}

/** Random input rows, output rows of zeros, and the tables from which words are drawn. */
export function createSampler(
  counts: Float64Array,
  options: Word2VecOptions,
  { inputRows, bagBytes = 0, lifetime = 1 }: Needs,
): Sampler {
  const { dimensions, window, negatives, epochs, learningRate, seed } = options;
  checkSchedule(options, { subsample: options.subsample });
  requireInteger("window", window, 1);
  requireInteger("negatives", negatives, 1);
  const vocabularySize = counts.length;
  const rowBytes = 4 * roundUp(dimensions, 4);
  const own = layOut({
    tokens: 4 * CHUNK_TOKENS,
    noise: 4 * negatives,
    filler: rowBytes,
    groups: GROUP_BYTES * Math.ceil((negatives + 1) / 4),
    rowList: 4 * CHUNK_TOKENS,
    hidden: 2 * rowBytes * Math.min(2 * window + 1, CHUNK_TOKENS),
  });
  const { memory, at } = createWeights({
    input: inputRows * rowBytes,
    output: vocabularySize * rowBytes,
    keepChances: 4 * vocabularySize,
    aliases: 8 * vocabularySize,
    bags: bagBytes,
    threads: options.threads * own.bytes,
  });
  const f32 = new Float32Array(memory.buffer);
  const u32 = new Uint32Array(memory.buffer);
  f32.set(keepChances(counts, options.subsample), at.keepChances / 4);
  const { chances, aliases } = noiseTable(counts);
  for (let word = 0; word < vocabularySize; word++) {
    f32[at.aliases / 4 + 2 * word] = chances[word];
    u32[at.aliases / 4 + 2 * word + 1] = aliases[word];
  }
  randomiseRows({ memory, address: at.input, rowBytes, rows: inputRows, dimensions }, createRandom(seed));
  return { memory, at, own, rowBytes, vocabularySize, window, negatives, lifetime, epochs, learningRate, seed };
}

/** One thread's view of a training. */
export interface SamplerThread {
  readonly kernels: WordVectorKernels;
  /** Room for the tokens of one call. */
  readonly tokens: Uint32Array;
  /** Makes a tile's draws the same on any thread. */
  reseed(tile: number): void;
}

export function joinSampler(sampler: Sampler, thread: number): SamplerThread {
  const { memory, at, own, rowBytes, vocabularySize, window, negatives, seed } = sampler;
  const mine = (region: OwnRegion): number => at.threads + thread * own.bytes + own.at[region];
  const kernels = kernelsOn(sampler);
  kernels.configure(
    at.input,
    at.output,
    rowBytes,
    at.keepChances,
    at.aliases,
    vocabularySize,
    window,
    negatives,
    sampler.lifetime,
  );
  kernels.useWorkspace(mine("noise"), mine("filler"), mine("groups"), mine("rowList"), mine("hidden"));
  return {
    kernels,
    tokens: new Uint32Array(memory.buffer, mine("tokens"), CHUNK_TOKENS),
    reseed: (tile) => kernels.reseed(createRandom(tile)() * 2 ** 32, createRandom(seed)() * 2 ** 32),
  };
}

/** The rate falls linearly to nearly 0 as `done` goes from 0 to 1. */
export function rateAt({ learningRate }: Sampler, done: number): number {
  return learningRate * Math.max(1 - done, 1e-4);
}

/** Throws a `RangeError` on an id or an offset that is out of range. */
export function countWords({ tokens, sentenceStarts, vocabularySize }: EncodedText): Float64Array {
  requireInteger("vocabularySize", vocabularySize, 0);
  requireOffsets("sentenceStarts", sentenceStarts, tokens.length);
  const counts = new Float64Array(vocabularySize);
  for (let i = sentenceStarts[0]; i < sentenceStarts[sentenceStarts.length - 1]; i++) {
    requireId("Word", tokens[i], vocabularySize);
    counts[tokens[i]]++;
  }
  return counts;
}
