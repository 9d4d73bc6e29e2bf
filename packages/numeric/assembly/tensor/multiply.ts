// An operand is seen as lines to be dotted with the other's, as in `src/block-product.ts`.
// `src/tensor/multiply.ts` has the same sizes, and a thread's scratch memory holds three float32 blocks.

import { multiplyAdd } from "../multiply-add";
import { multiplyPacked, pack } from "../product";
import { LENGTH, linearPanel, ROUNDER } from "./linear";
import { copy } from "./map";

/** The entries of a line that share one scale, or that are packed at one time. */
const DEPTH: usize = 512;
/** The most lines of either operand in one tile. */
const TILE: usize = 128;
/** The lines that are rounded at one time. */
const GROUP: usize = 128;
const BLOCK_BYTES: usize = 4 * TILE * DEPTH;

function ceilTo(value: usize, step: usize): usize {
  return (value + step - 1) & ~(step - 1);
}

/** Packs `lines` lines from `line` on, and `length` entries of each from `start` on. */
function packPart(
  to: usize,
  x: usize,
  stride: usize,
  depthMajor: bool,
  line: usize,
  lines: usize,
  start: usize,
  length: usize,
  width: usize,
): void {
  const offset = depthMajor ? start * stride + line : line * stride + start;
  pack(to, x + (offset << 2), stride, lines, length, depthMajor, width);
}

function copyOut(out: usize, outColumns: usize, tile: usize, rows: usize, columns: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    copy(out + ((row * outColumns) << 2), tile + ((row * ceilTo(columns, 8)) << 2), columns << 2);
  }
}

/** Tiles of a batch of products in float32. An operand's matrices lie `aBatch` or `bBatch` bytes apart. */
export function multiplyExact(
  first: usize,
  last: usize,
  scratch: usize,
  out: usize,
  rows: usize,
  columns: usize,
  depth: usize,
  a: usize,
  aBatch: usize,
  aDepthMajor: bool,
  b: usize,
  bBatch: usize,
  bDepthMajor: bool,
): void {
  const left = scratch + BLOCK_BYTES;
  const right = left + BLOCK_BYTES;
  const across = ceilTo(columns, TILE) / TILE;
  const down = ceilTo(rows, TILE) / TILE;
  for (let tile = first; tile < last; tile++) {
    const item = tile / across / down;
    const row = ((tile / across) % down) * TILE;
    const column = (tile % across) * TILE;
    const height = min(TILE, rows - row);
    const width = min(TILE, columns - column);
    for (let start: usize = 0; start < depth; start += DEPTH) {
      const length = min(DEPTH, depth - start);
      packPart(left, a + item * aBatch, aDepthMajor ? rows : depth, aDepthMajor, row, height, start, length, 4);
      packPart(right, b + item * bBatch, bDepthMajor ? columns : depth, bDepthMajor, column, width, start, length, 8);
      multiplyPacked(scratch, left, right, height, ceilTo(width, 8), length, start > 0);
    }
    copyOut(out + (((item * rows + row) * columns + column) << 2), columns, scratch, height, width);
  }
}

/** Rounds four packed lines, whose entries lie `step` bytes apart, into the pairs that `linearPanel` reads. */
function roundFour(to: usize, scales: usize, from: usize, length: usize, step: usize): void {
  const zero = f32x4.splat(0);
  const end = from + (length & ~1) * step;
  const odd = length & 1 ? v128.load(end) : zero;
  // The floor keeps the factor finite for a line of zeros, or one whose squares underflow.
  let squares = multiplyAdd(odd, odd, f32x4.splat(1e-32));
  let others = zero;
  for (let at = from; at < end; at += 2 * step) {
    squares = multiplyAdd(v128.load(at), v128.load(at), squares);
    others = multiplyAdd(v128.load(at + step), v128.load(at + step), others);
  }
  const scale = f32x4.div(f32x4.sqrt(f32x4.add(squares, others)), f32x4.splat(LENGTH));
  v128.store(scales, scale);
  const factor = f32x4.div(f32x4.splat(1), scale);
  for (; from < end; from += 2 * step, to += step)
    v128.store(to, pair(v128.load(from), v128.load(from + step), factor));
  if (length & 1) v128.store(to, pair(odd, zero, factor));
}

function pair(low: v128, high: v128, factor: v128): v128 {
  const rounder = f32x4.splat(ROUNDER);
  const lowBits = v128.and(multiplyAdd(low, factor, rounder), i32x4.splat(0xffff));
  return v128.or(lowBits, i32x4.shl(multiplyAdd(high, factor, rounder), 16));
}

/** Where a rounded operand keeps its entries from `start` on: first a scale for each line, and then the panels. */
function sliceAt(rounded: usize, lines: usize, start: usize): usize {
  return rounded + (start / DEPTH) * ceilTo(lines, 8) * (4 + 2 * DEPTH);
}

function panelAt(slice: usize, lines: usize, line: usize, length: usize): usize {
  return slice + 4 * ceilTo(lines, 8) + 2 * line * ceilTo(length, 2);
}

/** Rounds an operand to 16 bits, in panels of `width` lines. The share is of groups of lines within slices. */
export function roundLines(
  first: usize,
  last: usize,
  scratch: usize,
  rounded: usize,
  x: usize,
  lines: usize,
  depth: usize,
  depthMajor: bool,
  width: usize,
): void {
  const groups = ceilTo(lines, GROUP) / GROUP;
  for (let part = first; part < last; part++) {
    const start = (part / groups) * DEPTH;
    const line = (part % groups) * GROUP;
    const length = min(DEPTH, depth - start);
    const count = min(GROUP, lines - line);
    packPart(scratch, x, depthMajor ? lines : depth, depthMajor, line, count, start, length, width);
    const slice = sliceAt(rounded, lines, start);
    for (let i: usize = 0; i < ceilTo(count, width); i += 4) {
      const lane = i & (width - 1);
      const to = panelAt(slice, lines, line + i - lane, length) + (lane << 2);
      roundFour(to, slice + ((line + i) << 2), scratch + (((i - lane) * length + lane) << 2), length, width << 2);
    }
  }
}

/** Tiles of `tileRows` rows of the product of `a`, rounded by 4, and `b`, rounded by 8. */
export function multiplyRounded(
  first: usize,
  last: usize,
  scratch: usize,
  out: usize,
  rows: usize,
  columns: usize,
  depth: usize,
  a: usize,
  b: usize,
  tileRows: usize,
): void {
  const zeros = scratch + BLOCK_BYTES;
  v128.store(zeros, f32x4.splat(0));
  v128.store(zeros, f32x4.splat(0), 16);
  const across = ceilTo(columns, TILE) / TILE;
  for (let tile = first; tile < last; tile++) {
    const row = (tile / across) * tileRows;
    const column = (tile % across) * TILE;
    const height = min(tileRows, rows - row);
    const width = min(TILE, columns - column);
    const corner = out + ((row * columns + column) << 2);
    // A ragged tile would write beyond its edges.
    const inPlace = (height & 3) === 0 && (width & 7) === 0;
    const stride = (inPlace ? columns : ceilTo(width, 8)) << 2;
    for (let start: usize = 0; start < depth; start += DEPTH) {
      const length = ceilTo(min(DEPTH, depth - start), 2);
      const left = sliceAt(a, rows, start);
      const right = sliceAt(b, columns, start);
      for (let i: usize = 0; i < width; i += 8) {
        const sums = (inPlace ? corner : scratch) + (i << 2);
        linearPanel(
          sums,
          stride,
          panelAt(left, rows, row, length),
          left + (row << 2),
          height,
          panelAt(right, columns, column + i, length),
          right + ((column + i) << 2),
          start > 0 ? sums : zeros,
          start > 0 ? stride : 0,
          length,
        );
      }
    }
    if (!inPlace) copyOut(corner, columns, scratch, height, width);
  }
}
