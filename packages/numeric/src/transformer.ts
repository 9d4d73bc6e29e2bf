import { requireEqual, requireInteger } from "./checks.js";
import type { Linear, Norm } from "./layer-weights.js";
import { layerPacker, linearBytes } from "./layers.js";
import type { Matrix } from "./matrix.js";
import { layOut, MAX_PAGES, pagesFor } from "./wasm.js";

/** Self-attention, then a feed-forward layer with GELU. Each is added to its input and then normalised. */
export interface TransformerBlock {
  readonly query: Linear;
  readonly key: Linear;
  readonly value: Linear;
  readonly mix: Linear;
  readonly attentionNorm: Norm;
  readonly expand: Linear;
  readonly contract: Linear;
  readonly outputNorm: Norm;
}

/** An encoder of the form of BERT (Devlin et al. 2019), less its table of token vectors. */
export interface TransformerWeights {
  /** Added to the tokens of a sequence, from row 0. No sequence may be longer. */
  readonly positions: Matrix;
  readonly inputNorm: Norm;
  readonly blocks: readonly TransformerBlock[];
  readonly heads: number;
  /** Added to the variance in each normalisation. */
  readonly epsilon: number;
}

/** Weights packed for `encodeSequences`, in memory that all threads share. The numbers in `at` are addresses. */
export interface Transformer {
  /** A `WebAssembly.Memory`, a type that users of this package may lack. */
  readonly memory: { readonly buffer: ArrayBufferLike; grow(pages: number): number };
  readonly at: Record<"positions" | "inputNorm" | "blocks" | "scratch", number>;
  /** Where the layers lie within a block. */
  readonly block: { readonly at: Record<BlockLayer, number>; readonly bytes: number };
  readonly blocks: number;
  readonly width: number;
  readonly innerWidth: number;
  readonly longest: number;
  readonly heads: number;
  readonly epsilon: number;
}

type BlockLayer = "project" | "mix" | "attentionNorm" | "expand" | "contract" | "outputNorm";

/**
 * Copies the weights, rounded to 16 bits. Throws a `RangeError` if their sizes disagree, or unless both widths are
 * multiples of 8 and a head's is a multiple of 4.
 */
export function packTransformer({ positions, inputNorm, blocks, heads, epsilon }: TransformerWeights): Transformer {
  requireInteger("The number of blocks", blocks.length, 1);
  const width = positions.columns;
  const innerWidth = blocks[0].expand.weight.rows;
  requireInteger("An eighth of the width", width / 8, 1);
  requireInteger("An eighth of the inner width", innerWidth / 8, 1);
  requireInteger("The number of heads", heads, 1);
  requireInteger("A quarter of a head's width", width / heads / 4, 1);
  requireEqual("The size of the positions and their data", positions.rows * width, positions.data.length);
  const block = layOut<BlockLayer>({
    project: linearBytes(3 * width, width),
    mix: linearBytes(width, width),
    attentionNorm: 8 * width,
    expand: linearBytes(innerWidth, width),
    contract: linearBytes(width, innerWidth),
    outputNorm: 8 * width,
  });
  const { at, bytes } = layOut({
    positions: positions.data.byteLength,
    inputNorm: 8 * width,
    blocks: blocks.length * block.bytes,
    scratch: 32 * Math.max(width, innerWidth),
  });
  const memory = new WebAssembly.Memory({ initial: pagesFor(bytes), maximum: MAX_PAGES, shared: true });
  new Float32Array(memory.buffer).set(positions.data, at.positions / 4);
  const pack = layerPacker(memory, at.scratch);
  pack.norm(at.inputNorm, inputNorm, width);
  blocks.forEach((layers, index) => {
    const base = at.blocks + index * block.bytes;
    pack.linear(base + block.at.project, [layers.query, layers.key, layers.value], width, width);
    pack.linear(base + block.at.mix, [layers.mix], width, width);
    pack.norm(base + block.at.attentionNorm, layers.attentionNorm, width);
    pack.linear(base + block.at.expand, [layers.expand], innerWidth, width);
    pack.linear(base + block.at.contract, [layers.contract], width, innerWidth);
    pack.norm(base + block.at.outputNorm, layers.outputNorm, width);
  });
  return { memory, at, block, blocks: blocks.length, width, innerWidth, longest: positions.rows, heads, epsilon };
}
