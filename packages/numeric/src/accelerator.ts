import type { Matrix } from "./matrix.js";
import type { MultiplyOptions } from "./multiply-options.js";
import type { Neighbours } from "./neighbours.js";
import { share } from "./shared-memory.js";
import { serve, startThread, type Thread, waitForCount } from "./thread.js";
import { threadCount } from "./threads.js";

/** Rough rates, which decide only where a job runs: one core's multiplications, and floats to or from a card. */
const MULTIPLICATIONS_PER_SECOND = 2e10;
const FLOATS_PER_SECOND = 2.5e8;
/** A device that takes this much longer than the CPU would is given up. */
const GRACE_SECONDS = 60;

/** What a card does for `multiply` and `topK`, in float32. Each job fills its `result`. */
export interface Device {
  multiply(job: { a: Matrix; b: Matrix; options: MultiplyOptions; result: Matrix }): Promise<void>;
  /** Finds the best keys as `topK` does, but ties may fall any way, and a slot may hold an id beyond the keys. */
  shortlist(job: { queries: Matrix; keys: Matrix; bias: Float32Array | undefined; result: Neighbours }): Promise<void>;
}

export interface Accelerator {
  /** A module that calls `serveDevice`. It gets a thread of its own when the first job is worth it. */
  readonly file: URL;
  /** Passed on to the function that opens the device. */
  readonly data?: unknown;
  /** A job that the CPU ends sooner stays there. With 0, every job goes to the device. */
  readonly leastSeconds: number;
}

/** How an accelerator has fared so far. */
export interface AcceleratorUse {
  readonly jobs: number;
  /** Whether it had no device, failed or died. The CPU then does every job. */
  readonly isGivenUp: boolean;
}

interface Request {
  readonly name: keyof Device;
  readonly job: never;
  readonly outcome: Int32Array;
}

const [DONE, FAILED] = [1, 2];

let current: (Accelerator & { thread?: Thread; use: { jobs: number; isGivenUp: boolean } }) | undefined;

/** Lets later calls from this thread send large jobs to a device, or with `undefined` stops that. It starts nothing. */
export function setAccelerator(accelerator: Accelerator | undefined): AcceleratorUse {
  current?.thread?.close();
  const use = { jobs: 0, isGivenUp: false };
  current = accelerator && { ...accelerator, use };
  return use;
}

/** Blocks while the device does a job, if it is worth the floats that must be moved. Returns its result, if any. */
export function accelerate<Name extends keyof Device>(
  name: Name,
  { multiplications, floats }: { multiplications: number; floats: number },
  createJob: () => Parameters<Device[Name]>[0],
): Parameters<Device[Name]>[0]["result"] | undefined {
  if (current === undefined || current.use.isGivenUp || multiplications === 0) return undefined;
  const { file, data, leastSeconds, use } = current;
  const seconds = multiplications / MULTIPLICATIONS_PER_SECOND / threadCount();
  if (leastSeconds > 0 && seconds < Math.max(leastSeconds, (2 * floats) / FLOATS_PER_SECOND)) return undefined;
  current.thread ??= startThread(file, data);
  const job = share(createJob());
  const outcome = new Int32Array(new SharedArrayBuffer(4));
  current.thread.postMessage({ name, job, outcome });
  if (waitForCount(outcome, 0, DONE, [current.thread], 1000 * (seconds + GRACE_SECONDS)) && outcome[0] === DONE) {
    use.jobs++;
    return job.result;
  }
  use.isGivenUp = true;
  current.thread.close();
  return undefined;
}

/** In an accelerator's module: does its jobs on the device that `open` gives, which is `undefined` if there is none. */
export function serveDevice<Data>(open: (data: Data) => Promise<Device | undefined>): void {
  let opened: Promise<Device | undefined> | undefined;
  serve(async ({ name, job, outcome }: Request, data: Data) => {
    let isDone = false;
    try {
      opened ??= open(data);
      const device = await opened;
      // Nothing is copied: sharing again tells this thread's garbage collector about the buffers.
      await device?.[name](share(job));
      isDone = device !== undefined;
    } catch (error) {
      process.emitWarning(`The GPU failed, so the CPU does its work: ${error}`);
    }
    Atomics.store(outcome, 0, isDone ? DONE : FAILED);
    Atomics.notify(outcome, 0);
  });
}
