import { threadCount } from "../threads.js";
import { growTo, MAX_PAGES } from "../wasm.js";
import { Allocator } from "./allocator.js";
import { Crew, type KernelName } from "./crew.js";

/** Three float32 blocks of a product. */
const SCRATCH_BYTES = 3 * 4 * 128 * 512;
/** The least work in a tile, in entries of an elementwise operation: about ten microseconds. */
const TILE_COST = 16_384;
/** Enough tiles for each thread that a slow one holds up little. */
const TILES_PER_THREAD = 8;

/**
 * Memory of up to 4 GiB in which tensors live and all threads compute, so that no operation copies its operands.
 * Addresses are in bytes, and every entry has four. The heap and its workers last as long as the thread.
 */
export class Heap {
  private readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });
  private buffer = this.memory.buffer;
  private readonly allocator = new Allocator((bytes) => {
    growTo(this.memory, bytes);
    this.buffer = this.memory.buffer;
  });
  private readonly crew = new Crew(this.memory, () => this.allocator.allocate(SCRATCH_BYTES));

  /** Room for `length` entries, which hold stale data. Throws a `RangeError` if the heap is full. */
  allocate(length: number): number {
    return this.allocator.allocate(4 * length);
  }

  free(address: number, length: number): void {
    this.allocator.free(address, 4 * length);
  }

  /** A view, which is good until the entries are freed. */
  floats(address: number, length: number): Float32Array {
    return new Float32Array(this.buffer, address, length);
  }

  integers(address: number, length: number): Int32Array {
    return new Int32Array(this.buffer, address, length);
  }

  /** The number by which the kernels know an operation. */
  codeOf(operation: string): number {
    return this.crew.kernels[`Operation.${operation}`].value;
  }

  /** Runs a kernel over `units`, on as many threads as its whole `cost` repays. */
  run(kernel: KernelName, args: readonly number[], units: number, cost: number): void {
    if (units === 0) return;
    const threads = threadCount();
    this.crew.run(
      kernel,
      args,
      units,
      Math.min(units, Math.floor(cost / TILE_COST), TILES_PER_THREAD * threads),
      threads,
    );
  }
}
