import { roundUp } from "../wasm.js";
import type { Heap } from "./heap.js";

// As in `assembly/tensor/multiply.ts`.
const DEPTH = 512;
const TILE = 128;
const GROUP = 128;

/** One side of a product, seen as lines to be dotted with the other's. */
export interface Factor {
  readonly address: number;
  readonly lines: number;
  readonly depth: number;
  /** Whether it lies as depth × lines, as the right side does unless it is transposed. */
  readonly depthMajor: boolean;
}

/** A factor in 16 bits, which takes `length` entries of the heap until its owner frees them. */
export interface Rounded {
  readonly address: number;
  readonly length: number;
  readonly lines: number;
  readonly depth: number;
}

/** `count` products in float32, of a depth of at least 1. A side's matrices lie its step apart, in entries. */
export function multiplyExact(heap: Heap, out: number, a: Factor, b: Factor, count = 1, aStep = 0, bStep = 0): void {
  const args = [
    out,
    a.lines,
    b.lines,
    a.depth,
    a.address,
    4 * aStep,
    +a.depthMajor,
    b.address,
    4 * bStep,
    +b.depthMajor,
  ];
  const tiles = count * Math.ceil(a.lines / TILE) * Math.ceil(b.lines / TILE);
  heap.run("multiplyExact", args, tiles, (count * (a.lines + 16) * (b.lines + 16) * a.depth) / 8);
}

/**
 * Rounds a factor to 16 bits, of which SIMD multiplies twice as many at once. Every 512 entries of a line are scaled to
 * one length, so an entry's error is under 1/64,000 of the length of its run. NaN and infinity spoil the whole line.
 */
export function roundFactor(
  heap: Heap,
  { address, lines, depth, depthMajor }: Factor,
  side: "left" | "right",
): Rounded {
  const slices = Math.ceil(depth / DEPTH);
  const length = roundUp(lines, 8) * (slices + Math.ceil(depth / 2));
  const rounded = heap.allocate(length);
  const args = [rounded, address, lines, depth, +depthMajor, side === "left" ? 4 : 8];
  heap.run("roundLines", args, slices * Math.ceil(lines / GROUP), 2 * lines * depth);
  return { address: rounded, length, lines, depth };
}

/** The product of a left and a right rounded factor, in float32. */
export function multiplyRounded(heap: Heap, out: number, a: Rounded, b: Rounded): void {
  const across = Math.ceil(b.lines / TILE);
  // A small product is cut finer, so that the threads end together.
  const tileRows = across * a.lines < 32 * TILE ? TILE / 4 : TILE;
  const args = [out, a.lines, b.lines, a.depth, a.address, b.address, tileRows];
  heap.run("multiplyRounded", args, across * Math.ceil(a.lines / tileRows), (a.lines * b.lines * a.depth) / 16);
}
