// A training step is thousands of jobs of under a millisecond. A message for each would cost as much as the job, so
// these threads watch a board in shared memory.
import { deathIn, startThread, type Thread, waitForCount } from "../thread.js";
import { instantiate } from "../wasm.js";

/** The kernels of `assembly/tensor.ts`, which documents their arguments. */
const KERNELS = [
  "map",
  "reduce",
  "gather",
  "scatterAdd",
  "multiplyExact",
  "roundLines",
  "multiplyRounded",
  "amsGrad",
  "crossEntropy",
  "lstmForward",
  "lstmBackward",
] as const;
export type KernelName = (typeof KERNELS)[number];
export type TensorKernels = Record<KernelName, (...args: number[]) => void> &
  Record<`Operation.${string}`, { readonly value: number }>;

// Slots of `Board.counts`, a cache line apart.
const UNCLAIMED = 0;
const FINISHED = 16;
const POSTED = 32;
const FAILED = 48;
/** The kernel, the units, the tiles, the threads and the number of arguments come first in `Board.job`. */
const HEADER = 5;
/** Milliseconds that an idle thread stays awake. Waking it takes a good part of this. */
const SPIN = 0.15;

export interface Board {
  readonly memory: { readonly buffer: ArrayBufferLike };
  readonly counts: Int32Array;
  readonly job: Float64Array;
}

/** One thread's place at the board. The caller's is number 0. */
export interface Seat {
  readonly number: number;
  readonly scratch: number;
}

function spinWhile(waiting: () => boolean): void {
  for (const end = performance.now() + SPIN; performance.now() < end; ) {
    for (let i = 0; i < 100; i++) if (!waiting()) return;
  }
}

/** A job cannot end while a thread holds one of its tiles, so the job is read only after the claim. */
function takeTiles({ counts, job }: Board, kernels: TensorKernels, { number, scratch }: Seat): void {
  for (
    let left = Atomics.load(counts, UNCLAIMED);
    left > 0 && number < job[3];
    left = Atomics.load(counts, UNCLAIMED)
  ) {
    if (Atomics.compareExchange(counts, UNCLAIMED, left, left - 1) !== left) continue;
    const [units, tiles] = [job[1], job[2]];
    const args = [
      Math.floor(((tiles - left) * units) / tiles),
      Math.floor(((tiles - left + 1) * units) / tiles),
      scratch,
    ];
    for (let i = 0; i < job[4]; i++) args.push(job[HEADER + i]);
    try {
      kernels[KERNELS[job[0]]](...args);
    } catch {
      Atomics.store(counts, FAILED, 1);
    }
    if (Atomics.add(counts, FINISHED, 1) === tiles - 1) Atomics.notify(counts, FINISHED);
  }
}

/** The whole life of a worker. */
export function watchBoard(board: Board, seat: Seat): never {
  const kernels = instantiate<TensorKernels>("tensor", board.memory as WebAssembly.Memory);
  for (;;) {
    const seen = Atomics.load(board.counts, POSTED);
    takeTiles(board, kernels, seat);
    if (seat.number < board.job[3]) spinWhile(() => Atomics.load(board.counts, POSTED) === seen);
    Atomics.wait(board.counts, POSTED, seen);
  }
}

/** Runs the tensor kernels on this thread and on workers, which start on first use. */
export class Crew {
  readonly kernels: TensorKernels;
  private readonly board: Board;
  private readonly workers: Thread[] = [];
  private readonly seat: Seat;

  constructor(
    memory: Board["memory"],
    private readonly newScratch: () => number,
  ) {
    this.kernels = instantiate<TensorKernels>("tensor", memory as WebAssembly.Memory);
    const [counts, job] = [new SharedArrayBuffer(256), new SharedArrayBuffer(256)];
    this.board = { memory, counts: new Int32Array(counts), job: new Float64Array(job) };
    this.seat = { number: 0, scratch: newScratch() };
  }

  /** Runs a kernel over `units`, cut into `tiles` shares, and returns when all have ended. */
  run(kernel: KernelName, args: readonly number[], units: number, tiles: number, threads: number): void {
    if (tiles <= 1 || threads <= 1) {
      this.kernels[kernel](0, units, this.seat.scratch, ...args);
      return;
    }
    while (this.workers.length < threads - 1) {
      const worker = startThread(new URL("../../dist/tensor/worker.js", import.meta.url), this.board);
      worker.postMessage({ number: this.workers.push(worker), scratch: this.newScratch() } satisfies Seat);
    }
    const { counts, job } = this.board;
    [KERNELS.indexOf(kernel), units, tiles, threads, args.length, ...args].forEach((value, i) => {
      job[i] = value;
    });
    Atomics.store(counts, FINISHED, 0);
    Atomics.store(counts, UNCLAIMED, tiles);
    Atomics.add(counts, POSTED, 1);
    Atomics.notify(counts, POSTED);
    takeTiles(this.board, this.kernels, this.seat);
    spinWhile(() => Atomics.load(counts, FINISHED) < tiles);
    if (!waitForCount(counts, FINISHED, tiles, this.workers)) throw deathIn(kernel);
    if (Atomics.exchange(counts, FAILED, 0)) throw new RangeError(`The kernel ${kernel} ran outside its memory.`);
  }
}
