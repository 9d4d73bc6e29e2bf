import { availableParallelism } from "node:os";
import { requireInteger } from "./checks.js";
import { createJob, join, type Task, work } from "./job.js";
import { share } from "./shared-memory.js";
import { isDead, startThread, type Thread } from "./thread.js";

/** Scalar operations, about a millisecond, below which waking a worker costs more than it saves. */
const SMALL_JOB = 2_000_000;

const WORKER = new URL("../dist/worker.js", import.meta.url);
const workers: Thread[] = [];
let wanted: number | undefined;

/** Sets how many threads, this one included, later calls from this thread may use. */
export function setThreads(count: number): void {
  requireInteger("The number of threads", count, 1);
  wanted = count;
}

/** The number of threads in use for large jobs: every core, unless `setThreads` was called on this thread. */
export function threadCount(): number {
  wanted ??= availableParallelism();
  return wanted;
}

/** The threads that a job of about `operations` scalar steps deserves. */
export function threadsFor(operations: number): number {
  return operations < SMALL_JOB ? 1 : threadCount();
}

/**
 * Runs every tile and returns when all have ended. Outputs in `input` must be in shared memory.
 * The caller takes tiles too, so a worker that is slow to start delays nothing. `afterTile` sees only the caller's.
 */
export function runTiles<Input>(
  task: Task<Input>,
  input: Input,
  tiles: number,
  threads: number,
  afterTile?: (tile: number) => void,
): void {
  if (tiles === 0) return;
  const workerCount = Math.min(threads, tiles) - 1;
  if (workerCount === 0) {
    const runTile = task.prepare(input, 0);
    for (let tile = 0; tile < tiles; tile++) {
      runTile(tile);
      afterTile?.(tile);
    }
    return;
  }
  const job = createJob(task, share(input), tiles);
  for (let i = 0; i < workerCount; i++) {
    if (i === workers.length || isDead(workers[i])) workers[i] = startThread(WORKER, i + 1);
    workers[i].postMessage(job);
  }
  const ownFailure = work(task, job, 0, afterTile);
  const anyFailure = join(job, workers.slice(0, workerCount));
  if (anyFailure) throw ownFailure ?? anyFailure;
}
