import { setTimeout as sleep } from "node:timers/promises";
import { contentKey } from "@phrasalign/store";
import { Queue, type QueueBaseOptions } from "bullmq";
import type { Redis } from "ioredis";
import { PipelineError } from "../errors.js";
import type { Emit, RunOptions } from "../options.js";
import { releaseOf } from "../stage.js";
import type { StageCall, Workforce } from "../workforce.js";
import { addressOf } from "./address.js";
import { connect, queueOptions, unreachable } from "./connect.js";
import { type JobOutcome, QUEUE_NAME, type StageJob, withFiles } from "./job.js";
import { RunFolder } from "./run-folder.js";

/** How long a run waits for its first worker, and later for Redis or a worker to come back. */
const PATIENCE_MS = { first: 10_000, later: 60_000 };
const WATCH_MS = 1000;
const POLL_MS = { least: 20, most: 400 };
/** A finished job is kept for an hour, which only matters if its coordinator was killed. */
const JOB_OPTIONS = { attempts: 3, backoff: 500, removeOnComplete: { age: 3600 }, removeOnFail: { age: 3600 } };

/** Hands stages to a BullMQ queue. It polls, since a Redis that restarts may forget jobs and events alike. */
export class Coordinator implements Workforce {
  private readonly queue: Queue<StageJob, JobOutcome>;
  private readonly added = new Set<string>();
  private readonly stop = new AbortController();
  /** Rejects when the queue is given up or closed. */
  private readonly ended = new Promise<never>((_, reject) =>
    this.stop.signal.addEventListener("abort", () => reject(this.stop.signal.reason)),
  );
  private watch?: NodeJS.Timeout;

  private constructor(
    private readonly url: string,
    private readonly redis: Redis,
    private readonly folder: RunFolder,
    settings: QueueBaseOptions,
  ) {
    this.queue = new Queue(QUEUE_NAME, { ...settings, defaultJobOptions: JOB_OPTIONS });
    // A broken connection is made again, and the watch gives up if it cannot be.
    this.queue.on("error", () => {});
    this.ended.catch(() => {});
  }

  /** Returns when a worker is there. Throws `QUEUE_UNREACHABLE` or `QUEUE_IDLE`. */
  static async open(
    url: string,
    { onEvent = () => {}, ...options }: Pick<RunOptions, "shared" | "cache" | "owner" | "onEvent">,
  ): Promise<Coordinator> {
    const folder = new RunFolder(options, onEvent);
    const redis = await connect(url);
    const coordinator = new Coordinator(url, redis, folder, await queueOptions(redis));
    try {
      await folder.create();
      await Promise.race([coordinator.watchWorkers(onEvent), coordinator.ended]);
      return coordinator;
    } catch (error) {
      await coordinator.close();
      throw error;
    }
  }

  /** Resolves at the first sight of a worker, and goes on to end the run if all of them, or Redis, stay away. */
  private watchWorkers(emit: Emit): Promise<void> {
    const address = addressOf(this.url);
    let [missed, patience] = [0, PATIENCE_MS.first];
    return new Promise((found) => {
      const look = async (): Promise<void> => {
        const isConnected = this.redis.status === "ready";
        // Looks are counted, not seconds: this thread may have been too busy to see the answers.
        if (++missed * WATCH_MS > patience) {
          const idle = `${address}: no worker is taking jobs. Start one with "phrasalign worker --queue URL".`;
          this.stop.abort(isConnected ? new PipelineError("QUEUE_IDLE", idle) : unreachable(this.url, "it went away"));
        }
        if (missed === 3)
          emit({ type: "note", message: `Waiting for ${isConnected ? "a worker on" : "the queue at"} ${address}.` });
        const [workers] = await Promise.allSettled([isConnected ? this.countWorkers() : 0, this.folder.touch()]);
        if (workers.status === "rejected" || workers.value === 0) return;
        [missed, patience] = [0, PATIENCE_MS.later];
        found();
      };
      this.watch = setInterval(look, WATCH_MS);
      look();
    });
  }

  /**
   * BullMQ counts with `CLIENT LIST`, which Redis may deny to this user. Then the key through which workers take turns to
   * look for stalled jobs shows that there is one: it expires within seconds of the last.
   */
  private countWorkers(): Promise<number> {
    return this.queue.getWorkersCount().catch(() => this.redis.exists(this.queue.toKey("stalled-check")));
  }

  async run({ stage, input, share }: StageCall, report: (done: number) => void): Promise<unknown> {
    const { folder } = this;
    const [paths, files]: [string[], string[]] = [[], []];
    withFiles(stage, input, (path) => paths[paths.push(path) - 1]);
    for (const path of paths) files.push(await folder.putCopy(path));
    const fields: Record<string, string> = {};
    for (const [field, value] of Object.entries(input)) fields[field] = await folder.put(value);
    const job = {
      name: stage.name,
      release: releaseOf(stage),
      share,
      shared: folder.shared,
      run: folder.name,
      fields,
      files,
    };
    const outcome = await Promise.race([this.outcomeOf(job, report), this.ended]);
    if ("output" in outcome) return folder.get(outcome.output);
    throw Object.assign(new Error(outcome.message), { code: outcome.code });
  }

  private async outcomeOf(data: StageJob, report: (done: number) => void): Promise<JobOutcome> {
    const jobId = `${data.name}-${contentKey(data)}`;
    this.added.add(jobId);
    for (let wait = POLL_MS.least; ; wait = Math.min(POLL_MS.most, 1.2 * wait)) {
      // While Redis is loading its data it refuses commands, and the next poll tries again.
      const job = await this.queue
        .getJob(jobId)
        .then((known) => known ?? this.queue.add(data.name, data, { jobId }))
        .catch((error: Error) => {
          if (/^(OOM|NOPERM|READONLY|MISCONF|WRONGTYPE)/.test(error.message))
            throw unreachable(this.url, error.message);
        });
      if (job?.returnvalue) return job.returnvalue;
      if (job?.finishedOn) {
        throw new PipelineError(
          "JOB_FAILED",
          `The workers could not run the stage "${data.name}": ${job.failedReason}`,
        );
      }
      if (job?.processedOn) report(Number(job.progress));
      await sleep(wait, undefined, { signal: this.stop.signal });
    }
  }

  async close(): Promise<void> {
    clearInterval(this.watch);
    this.stop.abort();
    if (this.redis.status === "ready") {
      const removed = Promise.allSettled(Array.from(this.added, (id) => this.queue.remove(id)));
      await Promise.race([removed, sleep(2 * WATCH_MS, undefined, { ref: false })]);
    }
    this.redis.disconnect();
    this.folder.remove();
    await this.queue.close();
  }
}
