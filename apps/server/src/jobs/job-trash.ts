import type { Job } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import type { JobQueue } from "./job-queue.js";
import type { JobRecord } from "./job-record.js";
import { type JobStore, unknownJob } from "./job-store.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** By the clock and not by one long timer, which would stand still while a laptop sleeps. */
const SWEEP_MS = 60_000;

const isDue = ({ erasedAt }: Job): boolean => erasedAt !== undefined && Date.parse(erasedAt) <= Date.now();

/** Deletes jobs: at once, or after some days in which they are hidden and can be restored. */
export class JobTrash {
  private readonly erasing = new Map<JobRecord, Promise<void>>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly store: JobStore,
    private readonly queue: JobQueue,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Erases what is due, from now on. */
  resume(): void {
    const sweep = (): void => {
      for (const { job } of this.store.records.values()) if (isDue(job)) this.erase(job.id).catch(this.onError);
    };
    this.timer = setInterval(sweep, SWEEP_MS).unref();
    sweep();
  }

  /** The one that was deleted last comes first. */
  list(): Job[] {
    return [...this.store.records.values()]
      .flatMap(({ job }) => (job.erasedAt && !isDue(job) ? job : []))
      .sort((one, other) => String(other.erasedAt).localeCompare(String(one.erasedAt)));
  }

  async add(id: string): Promise<Job> {
    const record = this.find(id);
    if (!record.job.erasedAt) await this.hide(record, Date.now() + LIMITS.trashDays * DAY_MS);
    return record.job;
  }

  restore(id: string): Job {
    const record = this.find(id);
    if (isDue(record.job)) throw unknownJob(id);
    record.job.erasedAt = undefined;
    this.store.register(record);
    return this.store.save(record);
  }

  /** The record goes last, so that the next server ends what a crash has cut short. */
  async erase(id: string): Promise<Job> {
    const record = this.find(id);
    const eraseAll = async (): Promise<void> => {
      await this.hide(record, Date.now());
      await this.store.removeFiles(record);
      await this.queue.eraseCache(id);
      this.store.forget(record);
    };
    const erased = this.erasing.get(record) ?? eraseAll().finally(() => this.erasing.delete(record));
    this.erasing.set(record, erased);
    await erased;
    return record.job;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.allSettled(this.erasing.values());
  }

  private async hide(record: JobRecord, until: number): Promise<void> {
    record.job.erasedAt = new Date(until).toISOString();
    // Deleting is how a full disk is freed, so it must work on one.
    this.store.keep(record);
    await Promise.all([this.queue.cancel(record), this.store.unregister(record)]);
  }

  private find(id: string): JobRecord {
    const record = this.store.records.get(id);
    if (record) return record;
    throw unknownJob(id);
  }
}
