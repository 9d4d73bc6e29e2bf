import { copyRows } from "./block-product.js";
import { requireInteger } from "./checks.js";
import type { Task } from "./job.js";
import { createMatrix, type Matrix } from "./matrix.js";
import { runTiles } from "./threads.js";
import { instantiate, layOut, pagesFor } from "./wasm.js";

/** The options that every trainer of word vectors has. */
export interface Schedule {
  readonly dimensions: number;
  readonly epochs: number;
  /** The first rate. word2vec uses 0.025 for skip-gram and 0.05 for CBOW; fastText and GloVe use 0.05. */
  readonly learningRate: number;
  readonly seed: number;
  /** 1 is deterministic; more update the weights without locks. `setThreads` has no say here. */
  readonly threads: number;
  /** Called on this thread with a share that rises to 1. What it throws stops the training. */
  readonly onProgress?: (done: number) => void;
}

type SentenceKernel = (tokens: number, length: number, rate: number) => void;

/** The exports of `assembly/word-vectors.ts`, whose sources document them. */
export interface WordVectorKernels extends Record<"skipGram" | "cbow" | "subwordSkipGram", SentenceKernel> {
  configure(
    input: number,
    output: number,
    rowBytes: number,
    keepChances: number,
    aliases: number,
    words: number,
    window: number,
    negatives: number,
    lifetime: number,
  ): void;
  useWorkspace(noise: number, filler: number, groups: number, rowList: number, hidden: number): void;
  useBags(bags: number): void;
  reseed(high: number, low: number): void;
  predictContexts(row: number, tokens: number, length: number, rate: number): void;
  fitCells(cells: number, count: number, rate: number, rowBytes: number): void;
}

/** Memory that all threads train in, and the address of each region. */
export interface Weights<Region extends string = never> {
  /** A `WebAssembly.Memory`, whose type importers of this package may lack. */
  readonly memory: { readonly buffer: ArrayBufferLike };
  readonly at: Record<Region, number>;
}

/** A matrix inside that memory. */
interface Rows extends Pick<Weights, "memory"> {
  readonly address: number;
  readonly rowBytes: number;
  readonly rows: number;
  readonly dimensions: number;
}

/** Throws a `RangeError` on a bad schedule, or if one of `amounts` is negative or not finite. */
export function checkSchedule(schedule: Schedule, amounts: Record<string, number>): void {
  for (const name of ["dimensions", "threads"] as const) requireInteger(name, schedule[name], 1);
  requireInteger("epochs", schedule.epochs, 0);
  for (const [name, value] of Object.entries({ learningRate: schedule.learningRate, ...amounts })) {
    if (!Number.isFinite(value) || value < 0)
      throw new RangeError(`${name} must be a number of at least 0, and is ${value}.`);
  }
}

/** Zeroed regions of the given sizes in bytes. */
export function createWeights<Region extends string>(sizes: Record<Region, number>): Weights<Region> {
  const { at, bytes } = layOut(sizes);
  return { at, memory: new WebAssembly.Memory({ initial: pagesFor(bytes), maximum: pagesFor(bytes), shared: true }) };
}

export function kernelsOn({ memory }: Weights): WordVectorKernels {
  return instantiate<WordVectorKernels>("word-vectors", memory as WebAssembly.Memory);
}

/** Uniform within ±1 / dimensions. */
export function randomiseRows({ memory, address, rowBytes, rows, dimensions }: Rows, random: () => number): void {
  const f32 = new Float32Array(memory.buffer, address);
  for (let row = 0; row < rows; row++) {
    const start = (row * rowBytes) / 4;
    for (let i = 0; i < dimensions; i++) f32[start + i] = (2 * random() - 1) / dimensions;
  }
}

export function runSchedule<Input>(
  task: Task<Input>,
  input: Input,
  tiles: number,
  { threads, onProgress }: Schedule,
): void {
  runTiles(task, input, tiles, threads, (tile) => {
    if (tile + 1 < tiles) onProgress?.((tile + 1) / tiles);
  });
  onProgress?.(1);
}

/** Copies trained rows out. Throws a `RangeError` if they diverged. */
export function readRows({ memory, address, rowBytes, rows, dimensions }: Rows): Matrix {
  const weights = createMatrix(rows, dimensions);
  const { data } = weights;
  copyRows(new Float32Array(memory.buffer, address), rowBytes / 4, data, dimensions, rows, dimensions);
  for (let at = 0; at < data.length; at++) {
    if (!Number.isFinite(data[at])) throw new RangeError("The training of word vectors diverged. Lower learningRate.");
  }
  return weights;
}
