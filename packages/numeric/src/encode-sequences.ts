import { requireEqual, requireId, requireInteger, requireOffsets } from "./checks.js";
import type { Task } from "./job.js";
import type { LayerKernels } from "./layers.js";
import { createMatrix, type Matrix, rowOf } from "./matrix.js";
import { runTiles, threadCount } from "./threads.js";
import type { Transformer } from "./transformer.js";
import { growTo, instantiate, layOut, roundUp } from "./wasm.js";

/** Tokens in a tile: enough to pay for reading the weights, and few enough to stay in the second-level cache. */
const TILE_TOKENS = 128;

/** Sequences of rows of `vectors`, with no padding: sequence i is `tokens` from `starts[i]` to `starts[i + 1]`. */
export interface Sequences {
  readonly vectors: Matrix;
  readonly tokens: Uint32Array;
  readonly starts: Uint32Array;
}

/** How the outputs for a sequence's tokens become one vector. */
export type Pooling = "mean" | "first";

/** No pooling: a row for each entry of `tokens`, the sum of its outputs from the last blocks. */
export interface EachToken {
  readonly lastBlocks: number;
}

interface Encoding {
  readonly transformer: Transformer;
  readonly sequences: Sequences;
  readonly pooling: Pooling | EachToken;
  /** The first sequence of each tile, and then the number of sequences. */
  readonly tiles: Uint32Array;
  readonly result: Matrix;
}

/**
 * One row for each sequence or token, which depends neither on the other sequences nor on the number of threads. An empty
 * sequence gives zeros, and one with more tokens than there are positions throws a `RangeError`.
 * `onProgress` gets the share that is done, up to 1. A transformer serves one call at a time.
 */
export function encodeSequences(
  transformer: Transformer,
  sequences: Sequences,
  pooling: Pooling | EachToken,
  onProgress?: (done: number) => void,
): Matrix {
  const { vectors, tokens, starts } = sequences;
  requireEqual("The widths of the token vectors and the transformer", vectors.columns, transformer.width);
  requireInteger("The number of starts", starts.length, 1);
  requireOffsets("The starts of the sequences", starts, tokens.length);
  for (const token of tokens) requireId("Token", token, vectors.rows);
  const result = createMatrix(typeof pooling === "string" ? starts.length - 1 : tokens.length, transformer.width);
  const tiles = cutIntoTiles(starts, transformer.longest);
  const count = tiles.length - 1;
  const threads = Math.min(threadCount(), count);
  growTo(transformer.memory, transformer.at.scratch + threads * scratchOf(transformer).bytes);
  const input = { transformer, sequences: { vectors, tokens, starts }, pooling, tiles, result };
  runTiles(encodeSequencesTask, input, count, threads, (tile) => onProgress?.(tile / count));
  onProgress?.(1);
  return result;
}

function cutIntoTiles(starts: Uint32Array, longest: number): Uint32Array {
  const firsts: number[] = [];
  for (let i = 0; i < starts.length - 1; i++) {
    requireId("Position", Math.max(0, starts[i + 1] - starts[i] - 1), longest);
    if (i === 0 || starts[i + 1] - starts[firsts[firsts.length - 1]] > TILE_TOKENS) firsts.push(i);
  }
  return Uint32Array.from([...firsts, starts.length - 1]);
}

/** One thread's regions. */
function scratchOf({ width, innerWidth, longest }: Transformer) {
  const rows = roundUp(Math.max(TILE_TOKENS, longest), 4);
  return layOut({
    state: 4 * rows * width,
    change: 4 * rows * width,
    wide: 4 * rows * Math.max(3 * width, innerWidth),
    quantised: 2 * rows * Math.max(width, innerWidth),
    scales: 4 * rows,
    weights: 4 * rows,
  });
}

/** A tile is a run of whole sequences, taken through every block. */
export const encodeSequencesTask: Task<Encoding> = {
  name: "encodeSequences",
  prepare({ transformer, sequences: { vectors, tokens, starts }, pooling, tiles, result }, thread) {
    const { memory, at, block, blocks, width, innerWidth, heads, epsilon } = transformer;
    const kernels = instantiate<LayerKernels>("layers", memory);
    const f32 = new Float32Array(memory.buffer);
    const scratch = scratchOf(transformer);
    const own = (name: keyof typeof scratch.at): number => at.scratch + thread * scratch.bytes + scratch.at[name];
    const [state, change, wide] = [own("state"), own("change"), own("wide")];

    return (tile) => {
      const [first, last] = [tiles[tile], tiles[tile + 1]];
      const rows = starts[last] - starts[first];
      const eachSequence = (visit: (row: number, length: number, sequence: number) => void): void => {
        for (let i = first; i < last; i++) visit(starts[i] - starts[first], starts[i + 1] - starts[i], i);
      };
      const linear = (to: number, from: number, layer: number, outputs: number, inputs: number): void => {
        kernels.quantise(own("quantised"), own("scales"), from, rows, inputs, 4);
        kernels.linear(to, own("quantised"), own("scales"), rows, layer, outputs, inputs);
      };

      for (let row = 0; row < rows; row++)
        f32.set(rowOf(vectors, tokens[starts[first] + row]), state / 4 + row * width);
      eachSequence((row, length) => {
        kernels.addAndNormalise(state + 4 * row * width, at.positions, length, width, at.inputNorm, epsilon);
      });
      for (let index = 0; index < blocks; index++) {
        const base = at.blocks + index * block.bytes;
        linear(wide, state, base + block.at.project, 3 * width, width);
        eachSequence((row, length) => {
          kernels.attend(change + 4 * row * width, wide + 12 * row * width, length, width, heads, own("weights"));
        });
        linear(change, change, base + block.at.mix, width, width);
        kernels.addAndNormalise(state, change, rows, width, base + block.at.attentionNorm, epsilon);
        linear(wide, state, base + block.at.expand, innerWidth, width);
        kernels.gelu(wide, rows * innerWidth);
        linear(change, wide, base + block.at.contract, width, innerWidth);
        kernels.addAndNormalise(state, change, rows, width, base + block.at.outputNorm, epsilon);
        if (typeof pooling !== "string" && index >= blocks - pooling.lastBlocks) {
          const sums = result.data.subarray(starts[first] * width, starts[last] * width);
          for (let i = 0; i < sums.length; i++) sums[i] += f32[state / 4 + i];
        }
      }
      if (typeof pooling !== "string") return;
      eachSequence((row, length, sequence) => {
        const pooled = pooling === "mean" ? length : Math.min(length, 1);
        const target = rowOf(result, sequence);
        for (let from = state / 4 + row * width, left = pooled; left > 0; left--, from += width) {
          for (let j = 0; j < width; j++) target[j] += f32[from + j] / pooled;
        }
      });
    };
  },
};
