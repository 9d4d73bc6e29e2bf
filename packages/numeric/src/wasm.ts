import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";

type ModuleName = "algebra" | "tensor" | "word-vectors";

interface Probed {
  probe(a: number, b: number, c: number): number;
}

const PAGE_BYTES = 65_536;
/** The pages of a full WebAssembly memory, 4 GiB. */
export const MAX_PAGES = 65_536;
const modules = new Map<ModuleName, WebAssembly.Module>();

/** Instantiates a module of `assembly/` on `memory`. Each thread compiles it on first use. */
export function instantiate<Exports>(name: ModuleName, memory: WebAssembly.Memory): Exports {
  const module = modules.get(name) ?? compileFused(name, memory) ?? new WebAssembly.Module(read(name, "plain"));
  modules.set(name, module);
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Exports;
}

/** Pages of WebAssembly memory that hold `bytes`. Throws a `RangeError` beyond 4 GiB. */
export function pagesFor(bytes: number): number {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  if (pages > MAX_PAGES) {
    const size = (bytes / 2 ** 30).toFixed(1);
    throw new RangeError(
      `This needs ${size} GiB of WebAssembly memory, and 4 is the limit. Use fewer rows or columns.`,
    );
  }
  return pages;
}

/** Grows a shared memory, if need be, until it holds `bytes`. */
export function growTo(memory: WebAssembly.Memory, bytes: number): void {
  const missing = pagesFor(bytes) - pagesFor(memory.buffer.byteLength);
  if (missing > 0) memory.grow(missing);
}

/** Places regions of the given sizes in bytes one after the other, each on a cache line of its own. */
export function layOut<Name extends string>(sizes: Record<Name, number>): { at: Record<Name, number>; bytes: number } {
  const at = { ...sizes };
  let bytes = 0;
  for (const name in sizes) {
    at[name] = bytes;
    bytes += roundUp(sizes[name], 64);
  }
  return { at, bytes };
}

/** The least multiple of `step` that is not below `value`. */
export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

function compileFused(name: ModuleName, memory: WebAssembly.Memory): WebAssembly.Module | undefined {
  if (process.env.PHRASALIGN_FMA === "0") return undefined;
  const bytes = read(name, "fma");
  // Node 20 keeps relaxed SIMD behind a flag, which a later V8 may refuse as unknown.
  if (!WebAssembly.validate(bytes) && process.versions.v8.startsWith("11.")) {
    setFlagsFromString("--experimental-wasm-relaxed-simd");
  }
  if (!WebAssembly.validate(bytes)) return undefined;
  const module = new WebAssembly.Module(bytes);
  const { probe } = new WebAssembly.Instance(module, { env: { memory } }).exports as Probed;
  return probe(2, 3, 5) === 11 ? module : undefined;
}

function read(name: ModuleName, variant: "fma" | "plain"): Uint8Array {
  // Going through the parent folder finds the build from both src/ and dist/.
  return readFileSync(new URL(`../dist/${name}.${variant}.wasm`, import.meta.url));
}
