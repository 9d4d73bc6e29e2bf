import type { AlignSettings } from "../options.js";
import type { Failure, Job } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { lackingSlot } from "../schemas/slots.js";
import { ServerError } from "../server-error.js";
import { startProcess } from "../threads/remote.js";
import type { JobCalls } from "./job-process.js";
import { isOpen, type JobRecord } from "./job-record.js";
import { JobRun, keptMessages } from "./job-run.js";
import type { JobStore } from "./job-store.js";
import { isOutdated } from "./plan-run.js";

/** A job that keeps dying may be the cause. */
const MAX_STARTS = 3;

const GAVE_UP: Failure = {
  code: "JOB_INTERRUPTED",
  message: `The work was interrupted ${MAX_STARTS} times, perhaps for lack of memory. Remove some documents, and run it again.`,
};

/** Runs jobs one at a time, in the order in which that was asked for. */
export class JobQueue {
  private current?: { readonly record: JobRecord; stop(): Promise<void> };
  private closed = false;

  constructor(
    private readonly store: JobStore,
    private readonly settings: AlignSettings,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Runs the target languages whose files or settings have changed, or else all. An open job stays as it is. */
  start(id: string): Job {
    const record = this.store.find(id);
    const [{ job }, folder] = [record, this.store.folderOf(record)];
    if (isOpen(job)) return job;
    for (const target of job.targets) {
      const lacking = lackingSlot((slot) => folder.has(slot), target.id);
      if (lacking) throw new ServerError("REQUEST_INVALID", `"${lacking}" has no documents. Add some, or a memory.`);
    }
    this.checkRoom();
    record.wantsAll = !isOutdated(record, folder);
    [job.state, job.error, job.tasks, job.messages] = ["waiting", undefined, [], keptMessages(record)];
    [record.starts, record.queuedAt] = [0, new Date().toISOString()];
    this.store.save(record);
    this.next();
    return job;
  }

  /** A job that is over stays as it is. */
  async cancel(record: JobRecord): Promise<Job> {
    const stopped = this.current?.record === record && this.current.stop();
    if (isOpen(record.job)) {
      [record.job.state, record.job.messages] = ["cancelled", keptMessages(record)];
      this.store.keep(record);
    }
    await stopped;
    return record.job;
  }

  checkRoom(): void {
    if (this.store.list().filter(({ state }) => state === "waiting").length >= LIMITS.waitingJobs) {
      throw new ServerError("TOO_MANY_JOBS", `${LIMITS.waitingJobs} jobs are waiting. Cancel one, or try again later.`);
    }
  }

  async eraseCache(id: string): Promise<void> {
    if (this.settings.cache !== undefined) await this.erase("eraseCached", id);
  }

  next(): void {
    while (!this.current && !this.closed) {
      const [record] = [...this.store.records.values()]
        .filter(({ job }) => isOpen(job) && !job.erasedAt)
        .sort((one, other) => one.queuedAt.localeCompare(other.queuedAt));
      if (!record) return;
      if (record.starts < MAX_STARTS) void this.run(record);
      else {
        [record.job.state, record.job.error] = ["failed", GAVE_UP];
        this.store.keep(record);
      }
    }
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    const record = this.current?.record;
    await this.current?.stop();
    if (!record || !isOpen(record.job)) return;
    record.starts--;
    this.store.keep(record);
  }

  /** The cache may be locked for long, so this too is done in a process. A broken one must not keep a job from ending. */
  private erase(what: "eraseCached" | "eraseShared", id: string): Promise<void> {
    const child = startProcess<JobCalls>("jobs/job-process.js");
    return child.calls[what](id, this.settings).catch(this.onError).finally(child.stop);
  }

  private async run(record: JobRecord): Promise<void> {
    const run = new JobRun(record, this.store, this.settings, this.onError);
    let stopped: Promise<void> | undefined;
    const stop = (): Promise<void> => {
      // A process that had to be killed, or ran out of memory, has left its copies of the documents.
      stopped ??= run.stop().then(async () => {
        if (this.settings.queue !== undefined) await this.erase("eraseShared", record.job.id);
      });
      return stopped;
    };
    this.current = { record, stop };
    await run.perform();
    await stop();
    this.current = undefined;
    this.next();
  }
}
