import { deathIn, type Thread, waitForCount } from "./thread.js";

/** Work that splits into tiles which any thread may run, in any order. Workers find it by name in `worker.ts`. */
export interface Task<Input> {
  readonly name: string;
  /** Readies one thread, numbered from 0 for the caller, and returns its way to run a tile. */
  prepare(input: Input, thread: number): (tile: number) => void;
}

/** One run of a task, as it is posted to a worker. */
export interface Job<Input> {
  readonly task: string;
  readonly input: Input;
  readonly tiles: number;
  readonly control: Int32Array;
}

// Slots of `control`. The text of the first failure follows them.
const NEXT_TILE = 0;
const FINISHED = 1;
const FAILED = 2;
const TEXT_LENGTH = 3;
const HEADER_BYTES = 16;
const TEXT_BYTES = 1008;

/** A job whose tiles are all unclaimed. */
export function createJob<Input>(task: Task<Input>, input: Input, tiles: number): Job<Input> {
  return { task: task.name, input, tiles, control: new Int32Array(new SharedArrayBuffer(HEADER_BYTES + TEXT_BYTES)) };
}

/** Claims and runs tiles until none is left, and returns what it threw, if anything. A failure skips the rest. */
export function work<Input>(
  task: Task<Input>,
  { input, tiles, control }: Job<Input>,
  thread: number,
  afterTile?: (tile: number) => void,
): unknown {
  let runTile: ((tile: number) => void) | undefined;
  let failure: unknown;
  for (let tile = Atomics.add(control, NEXT_TILE, 1); tile < tiles; tile = Atomics.add(control, NEXT_TILE, 1)) {
    try {
      if (Atomics.load(control, FAILED) === 0) {
        runTile ??= task.prepare(input, thread);
        runTile(tile);
        afterTile?.(tile);
      }
    } catch (error) {
      failure = error;
      if (Atomics.exchange(control, FAILED, 1) === 0) {
        Atomics.store(control, TEXT_LENGTH, textOf(control).write(String(error)));
      }
    }
    if (Atomics.add(control, FINISHED, 1) === tiles - 1) Atomics.notify(control, FINISHED);
  }
  return failure;
}

/** Blocks until every tile has ended or one of `workers` has died, and returns the first failure of any thread. */
export function join({ task, tiles, control }: Job<unknown>, workers: readonly Thread[]): Error | undefined {
  if (!waitForCount(control, FINISHED, tiles, workers)) return deathIn(task);
  if (Atomics.load(control, FAILED) === 0) return undefined;
  const text = textOf(control).toString("utf8", 0, Atomics.load(control, TEXT_LENGTH));
  return new Error(`A worker thread failed in ${task}: ${text}`);
}

function textOf(control: Int32Array): Buffer {
  return Buffer.from(control.buffer, HEADER_BYTES);
}
