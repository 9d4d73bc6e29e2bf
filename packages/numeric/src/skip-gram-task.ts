import type { Task } from "./job.js";
import { createRandom } from "./random.js";
import { instantiate, roundUp } from "./wasm.js";

/** Tokens in a tile, roughly, and the most that go to the kernel at once. */
export const CHUNK_TOKENS = 10_000;

/** The exports of `assembly/skip-gram.ts`, which documents them. */
interface SkipGramKernels {
  configure(
    input: number,
    output: number,
    rowBytes: number,
    keepChances: number,
    aliases: number,
    words: number,
    window: number,
    negatives: number,
    workspace: number,
  ): void;
  reseed(high: number, low: number): void;
  trainSentence(tokens: number, length: number, rate: number): void;
}

/** What the threads of one training share. */
export interface Training {
  /** A `WebAssembly.Memory`, whose type importers of this package may lack. */
  readonly memory: { readonly buffer: ArrayBufferLike };
  readonly at: Record<"input" | "output" | "keepChances" | "aliases" | "threads", number>;
  readonly rowBytes: number;
  readonly tokens: Uint32Array;
  /** Offsets of the sentences, none longer than `CHUNK_TOKENS`. */
  readonly sentenceStarts: Uint32Array;
  /** The first sentence of each chunk, and last the number of sentences. */
  readonly chunkStarts: Uint32Array;
  readonly vocabularySize: number;
  readonly window: number;
  readonly negatives: number;
  readonly epochs: number;
  readonly learningRate: number;
  readonly seed: number;
}

/** Bytes that each thread has for itself: a sentence, a row of zeros, and 80 for every four outputs of a window. */
export function threadBytes(rowBytes: number, negatives: number): number {
  return roundUp(4 * CHUNK_TOKENS + rowBytes + 80 * Math.ceil((negatives + 1) / 4), 64);
}

/** A tile is one chunk of the text in one epoch. Threads update the weights without locks (Recht et al. 2011). */
export const skipGramTask: Task<Training> = {
  name: "trainSkipGram",
  prepare(training, thread) {
    const { memory, at, rowBytes, tokens, sentenceStarts, chunkStarts, window, negatives } = training;
    const kernels = instantiate<SkipGramKernels>("skip-gram", memory as WebAssembly.Memory);
    const own = at.threads + thread * threadBytes(rowBytes, negatives);
    const sentence = new Uint32Array(memory.buffer, own, CHUNK_TOKENS);
    const workspace = own + sentence.byteLength;
    const words = training.vocabularySize;
    kernels.configure(at.input, at.output, rowBytes, at.keepChances, at.aliases, words, window, negatives, workspace);
    const chunks = chunkStarts.length - 1;
    const textLength = sentenceStarts[sentenceStarts.length - 1] - sentenceStarts[0];
    return (tile) => {
      kernels.reseed(createRandom(tile)() * 2 ** 32, createRandom(training.seed)() * 2 ** 32);
      const chunk = tile % chunks;
      for (let i = chunkStarts[chunk]; i < chunkStarts[chunk + 1]; i++) {
        const start = sentenceStarts[i];
        const end = sentenceStarts[i + 1];
        const done = (Math.floor(tile / chunks) + (start - sentenceStarts[0]) / textLength) / training.epochs;
        sentence.set(tokens.subarray(start, end));
        kernels.trainSentence(own, end - start, training.learningRate * Math.max(1 - done, 1e-4));
      }
    };
  },
};
