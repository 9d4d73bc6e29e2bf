import type { Matrix } from "./matrix.js";
import type { Scratch } from "./scratch.js";
import { roundUp } from "./wasm.js";

/** The side of a block. Two packed blocks of 256 × 256 floats fit a 512 KiB cache. */
export const BLOCK = 256;

const BLOCK_BYTES = 4 * BLOCK * BLOCK;

/** The scratch regions of a block product, in bytes. */
export const PRODUCT_REGIONS = { unpacked: BLOCK_BYTES, left: BLOCK_BYTES, right: BLOCK_BYTES, product: BLOCK_BYTES };

type ProductScratch = Scratch<keyof typeof PRODUCT_REGIONS>;

/** One side of a product, seen as lines to be dotted with the other's: its rows, or its columns if `depthMajor`. */
export interface Operand {
  readonly matrix: Matrix;
  readonly depthMajor: boolean;
}

/** How many lines an operand has. */
export function linesOf({ matrix, depthMajor }: Operand): number {
  return depthMajor ? matrix.columns : matrix.rows;
}

/** The length of each line. */
export function depthOf({ matrix, depthMajor }: Operand): number {
  return depthMajor ? matrix.rows : matrix.columns;
}

/** Up to `BLOCK` × `BLOCK` entries of a product. In scratch memory its rows are `stride` floats apart. */
export interface Block {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
  readonly stride: number;
}

/**
 * Returns a function that computes the block starting at a row and a column into the `product` region.
 * The order of each sum depends only on the depth, so the cut into blocks never changes a result.
 */
export function blockMultiplier(
  scratch: ProductScratch,
  left: Operand,
  right: Operand,
  blockRows: number,
): (row: number, column: number) => Block {
  const { kernels, at, f32 } = scratch;
  const depth = depthOf(left);
  const packLeft = packer(scratch, left, at.left, 4);
  const packRight = packer(scratch, right, at.right, 8);
  return (row, column) => {
    const rows = Math.min(blockRows, linesOf(left) - row);
    const columns = Math.min(BLOCK, linesOf(right) - column);
    const stride = roundUp(columns, 8);
    if (depth === 0) f32.fill(0, at.product / 4, at.product / 4 + rows * stride);
    for (let start = 0; start < depth; start += BLOCK) {
      const length = Math.min(BLOCK, depth - start);
      packLeft(row, rows, start, length);
      packRight(column, columns, start, length);
      kernels.multiplyPacked(at.product, at.left, at.right, rows, stride, length, start > 0);
    }
    return { row, column, rows, columns, stride };
  };
}

/** Copies `rows` runs of `length` floats, whose starts lie a stride apart on each side. */
export function copyRows(
  from: Float32Array,
  fromStride: number,
  to: Float32Array,
  toStride: number,
  rows: number,
  length: number,
): void {
  if (fromStride === length && toStride === length) {
    to.set(from.subarray(0, rows * length));
    return;
  }
  for (let i = 0; i < rows; i++) {
    const source = i * fromStride;
    const target = i * toStride;
    // A view costs more than a short loop.
    if (length > 64) to.set(from.subarray(source, source + length), target);
    else for (let j = 0; j < length; j++) to[target + j] = from[source + j];
  }
}

/** Returns a function that packs part of an operand at `address`, unless that part is there already. */
function packer(
  { kernels, at, f32 }: ProductScratch,
  { matrix: { data, columns }, depthMajor }: Operand,
  address: number,
  width: number,
): (line: number, lines: number, start: number, length: number) => void {
  const unpacked = f32.subarray(at.unpacked / 4);
  let packedOffset = -1;
  return (line, lines, start, length) => {
    const offset = depthMajor ? start * columns + line : line * columns + start;
    if (offset === packedOffset) return;
    packedOffset = offset;
    const [runs, run] = depthMajor ? [length, lines] : [lines, length];
    copyRows(data.subarray(offset), columns, unpacked, run, runs, run);
    kernels.pack(address, at.unpacked, run, lines, length, depthMajor, width);
  };
}
