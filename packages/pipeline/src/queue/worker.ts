import { join } from "node:path";
import { ContentFolder, RUN_NAME } from "@phrasalign/store";
import { type Job, Worker } from "bullmq";
import type { Emit } from "../options.js";
import { type AnyStage, loadStages, releaseOf } from "../stage.js";
import { ThreadPool } from "../thread-pool.js";
import { MOST_STAGES } from "../workforce.js";
import { addressOf } from "./address.js";
import { connect, queueOptions } from "./connect.js";
import { type JobOutcome, QUEUE_NAME, type StageJob, withFiles } from "./job.js";

export interface WorkerOptions {
  /** The URL of a Redis or Valkey server. */
  readonly queue: string;
  /** Where this machine has the shared folder. By default, where the coordinator has it. */
  readonly shared?: string;
  /** All cores by default. */
  readonly threads?: number;
  readonly onEvent?: Emit;
}

/** A job whose worker has died goes to another within about a quarter of a minute. */
const LOCKS = {
  lockDuration: 10_000,
  lockRenewTime: 2500,
  stalledInterval: 3000,
  maxStalledCount: 5,
  runRetryDelay: 1000,
};

async function runJob(
  job: Job<StageJob>,
  stage: AnyStage | undefined,
  pool: ThreadPool,
  mounted: string | undefined,
): Promise<JobOutcome> {
  const { release, share, shared, run, fields, files } = job.data;
  if (!stage || !RUN_NAME.test(run) || releaseOf(stage) !== release) {
    throw new Error("a worker has another release of it. Run one release everywhere.");
  }
  const folder = new ContentFolder(join(mounted ?? shared, run));
  const given: Record<string, unknown> = {};
  for (const [field, file] of Object.entries(fields)) given[field] = await folder.get(file);
  const originals = new Map<string, string>();
  let next = 0;
  const input = withFiles(stage, given, (path) => {
    const copy = folder.pathOf(files[next++]);
    originals.set(copy, path);
    return copy;
  });
  let shown = 0;
  const report = (done: number): void => {
    if (done < shown + 0.02) return;
    shown = done;
    // Redis may have forgotten the job, which the coordinator then adds again.
    job.updateProgress(done).catch(() => {});
  };
  let output: unknown;
  try {
    output = await pool.run({ stage, input, share }, report);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // Node's own codes tell of this machine, and another may do better.
    if (!code || /^(E[A-Z]+$|ERR_)/.test(code)) throw error;
    return { code, message: [...originals].reduce((text, [copy, path]) => text.replaceAll(copy, () => path), message) };
  }
  return { output: await folder.put(output) };
}

/**
 * Takes stages from a queue until `close`, which lets those that run finish. `stages` is the URL of a module that
 * exports every stage as `STAGES`. Throws `QUEUE_UNREACHABLE`.
 */
export async function startWorker(
  stages: string,
  { queue, shared, threads, onEvent: emit = () => {} }: WorkerOptions,
): Promise<{ close(): Promise<void> }> {
  const byName = await loadStages(stages);
  const [redis, pool, address] = [await connect(queue), new ThreadPool(stages, threads), addressOf(queue)];
  const take = async (job: Job<StageJob>): Promise<JobOutcome> => {
    const start = performance.now();
    emit({ type: "note", message: `Started ${job.name}.` });
    const outcome = await runJob(job, byName.get(job.data.name), pool, shared);
    emit({ type: "note", message: `Finished ${job.name} in ${((performance.now() - start) / 1000).toFixed(1)} s.` });
    return outcome;
  };
  const worker = new Worker(QUEUE_NAME, take, {
    ...(await queueOptions(redis)),
    concurrency: Math.min(pool.threads, MOST_STAGES),
    ...LOCKS,
  });
  let [lastError, isClosing] = ["", false];
  worker.on("failed", (job, { message }) => emit({ type: "warning", message: `${job?.name} failed: ${message}` }));
  // An outage repeats one error twice a second.
  worker.on("error", ({ message }) => {
    if (message !== lastError && !isClosing)
      emit({ type: "warning", message: `${address}: ${message || "not reachable"}. Trying on.` });
    lastError = message;
  });
  await worker.waitUntilReady();
  emit({ type: "note", message: `Taking jobs from ${address}.` });
  return {
    async close(): Promise<void> {
      isClosing = true;
      await worker.close(redis.status !== "ready");
      redis.disconnect();
      await pool.close();
    },
  };
}
