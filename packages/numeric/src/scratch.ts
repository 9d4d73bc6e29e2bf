import { instantiate, layOut, pagesFor } from "./wasm.js";

/** The exports of `assembly/algebra.ts`, which documents them. */
export interface Kernels {
  pack(
    to: number,
    from: number,
    stride: number,
    lines: number,
    depth: number,
    depthMajor: boolean,
    width: number,
  ): void;
  multiplyPacked(c: number, a: number, b: number, rows: number, columns: number, depth: number, add: boolean): void;
  offer(heap: number, k: number, products: number, bias: number, count: number, first: number, skip: boolean): void;
  drain(heap: number, k: number, ids: number, scores: number): void;
  addPostings(sums: number, postings: number, count: number, weight: number): void;
  sumColumns(
    sums: number,
    stride: number,
    slabs: number,
    slabCount: number,
    slabBytes: number,
    bounds: number,
    queries: number,
  ): void;
  dot(x: number, y: number, length: number): number;
  addScaled(y: number, x: number, length: number, factor: number): void;
  rotate(x: number, y: number, length: number, cos: number, sin: number): void;
}

/** This thread's WebAssembly memory, with the byte address of each named region. */
export interface Scratch<Name extends string> {
  readonly kernels: Kernels;
  readonly at: Record<Name, number>;
  readonly f32: Float32Array;
  readonly f64: Float64Array;
  readonly i32: Int32Array;
}

let current: Omit<Scratch<never>, "at"> | undefined;

/** Reserves regions of the given sizes in bytes. They hold stale data, and are valid until the next call. */
export function reserveScratch<Name extends string>(sizes: Record<Name, number>): Scratch<Name> {
  const { at, bytes } = layOut(sizes);
  if (current === undefined || current.f32.byteLength < bytes) {
    // Growing would detach a buffer, after which V8 checks for that on every typed-array access in the thread.
    const memory = new WebAssembly.Memory({ initial: pagesFor(Math.max(bytes, 2 ** 24)) });
    current = {
      kernels: instantiate<Kernels>("algebra", memory),
      f32: new Float32Array(memory.buffer),
      f64: new Float64Array(memory.buffer),
      i32: new Int32Array(memory.buffer),
    };
  }
  return { kernels: current.kernels, f32: current.f32, f64: current.f64, i32: current.i32, at };
}
