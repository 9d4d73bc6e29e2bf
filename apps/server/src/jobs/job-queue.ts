import { randomUUID } from "node:crypto";
import { renameSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import type { AlignEvent } from "@phrasalign/aligner";
import type { ModelRegistry } from "../models/model-registry.js";
import type { ModelSummary } from "../models/model-thread.js";
import type { AlignSettings } from "../options.js";
import type { Failure, Job } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { failureOf, ServerError } from "../server-error.js";
import { startProcess } from "../threads/remote.js";
import type { JobCalls, JobOptions } from "./job-process.js";
import { type JobRecord, JobTable, type Uploaded } from "./job-table.js";

/** A job that keeps dying may be the cause. */
const MAX_STARTS = 3;

const GAVE_UP: Failure = {
  code: "JOB_INTERRUPTED",
  message: `The job was interrupted ${MAX_STARTS} times, perhaps for lack of memory. Upload fewer documents.`,
};

const isOpen = ({ state }: Job): boolean => state === "waiting" || state === "running";

/** Runs jobs one at a time, oldest first, and registers the models that they make. */
export class JobQueue {
  private readonly table: JobTable;
  private readonly records: Map<string, JobRecord>;
  private readonly folder: string;
  /** Uploads under way. Whatever a dead server left here is of no use. */
  private readonly arrivals: string;
  private current?: { readonly record: JobRecord; stop(): Promise<void> };
  private closed = false;

  constructor(
    data: string,
    private readonly settings: AlignSettings,
    private readonly models: ModelRegistry,
    private readonly onError: (error: unknown) => void,
  ) {
    this.table = new JobTable(data);
    this.records = new Map(this.table.all().map((record) => [record.job.id, record]));
    this.folder = resolve(data, "jobs");
    this.arrivals = join(this.folder, ".arriving");
    rmSync(this.arrivals, { recursive: true, force: true });
  }

  /** Takes up what an earlier server left. */
  resume(): void {
    for (const record of this.records.values()) this.register(record);
    this.next();
  }

  /** Newest first. */
  list(): Job[] {
    return [...this.records.values()].map(({ job }) => job).reverse();
  }

  get(id: string): Job {
    return this.find(id).job;
  }

  /** `receive` fills a new folder. Nothing is left of an upload that fails. */
  async create(receive: (folder: string) => Promise<Uploaded>): Promise<Job> {
    this.checkRoom();
    const id = randomUUID();
    const arriving = join(this.arrivals, id);
    try {
      const upload = await receive(arriving);
      // Other uploads may have ended meanwhile. Nothing is awaited from here until this one counts.
      this.checkRoom();
      renameSync(arriving, join(this.folder, id));
      const { name, documents } = upload;
      const createdAt = new Date().toISOString();
      const job: Job = { id, name, state: "waiting", createdAt, documents, tasks: [], messages: [] };
      const record = { job, upload, starts: 0 };
      this.table.save(record);
      this.records.set(id, record);
      this.next();
      return job;
    } finally {
      await rm(arriving, { recursive: true, force: true });
    }
  }

  /** A job that is over stays as it is. */
  async cancel(id: string): Promise<Job> {
    const record = this.find(id);
    if (isOpen(record.job)) {
      record.job.state = "cancelled";
      this.table.save(record);
    }
    if (this.current?.record === record) await this.current.stop();
    return record.job;
  }

  async delete(id: string): Promise<Job> {
    const job = await this.cancel(id);
    await this.models.remove(id);
    await rm(join(this.folder, id), { recursive: true, force: true });
    if (this.settings.cache !== undefined) await this.erase("eraseCached", id);
    this.table.delete(id);
    this.records.delete(id);
    return job;
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    const record = this.current?.record;
    await this.current?.stop();
    if (record) this.table.save({ ...record, starts: record.starts - 1 });
    this.table.close();
  }

  /** The cache may be locked for long, so this too is done in a process. A broken one must not keep a job from ending. */
  private erase(what: "eraseCached" | "eraseShared", id: string): Promise<void> {
    const child = startProcess<JobCalls>("jobs/job-process.js");
    return child.calls[what](id, this.settings).catch(this.onError).finally(child.stop);
  }

  private checkRoom(): void {
    if (this.list().filter(({ state }) => state === "waiting").length >= LIMITS.waitingJobs) {
      throw new ServerError("TOO_MANY_JOBS", `${LIMITS.waitingJobs} jobs are waiting. Cancel one, or try again later.`);
    }
  }

  private find(id: string): JobRecord {
    const record = this.records.get(id);
    if (record) return record;
    throw new ServerError("JOB_UNKNOWN", `No job has the id ${JSON.stringify(id)}. See /api/jobs.`);
  }

  private next(): void {
    while (!this.current && !this.closed) {
      const record = [...this.records.values()].find(({ job }) => isOpen(job));
      if (!record) return;
      if (record.starts >= MAX_STARTS) this.fail(record, GAVE_UP);
      else void this.run(record);
    }
  }

  private async run(record: JobRecord): Promise<void> {
    const { job } = record;
    const resumed = job.state === "running";
    job.state = "running";
    job.tasks = [];
    job.messages = resumed ? [{ type: "note", message: "The job was interrupted, and has started again." }] : [];
    record.starts++;
    this.keep(record);
    const onEvent = (event: AlignEvent): void => this.note(job, event);
    const child = startProcess<JobCalls>("jobs/job-process.js", { onEvent });
    let stopped: Promise<void> | undefined;
    const stop = (): Promise<void> => {
      // A process that had to be killed, or ran out of memory, has left its copies of the documents.
      stopped ??= child.stop().then(async () => {
        if (this.settings.queue !== undefined) await this.erase("eraseShared", job.id);
      });
      return stopped;
    };
    this.current = { record, stop };
    const outcome = await child.calls.align(this.optionsOf(record)).catch(failureOf);
    if (job.state === "running" && !this.closed) {
      if (!("code" in outcome)) this.succeed(record, outcome);
      else if (outcome.code !== "CUT_SHORT") this.fail(record, outcome);
    }
    await stop();
    this.current = undefined;
    this.next();
  }

  private succeed(record: JobRecord, summary: ModelSummary): void {
    record.job.state = "done";
    record.job.model = record.job.id;
    record.summary = summary;
    this.keep(record);
    this.register(record);
  }

  private fail(record: JobRecord, { code, message }: Failure): void {
    record.job.state = "failed";
    record.job.error = { code, message: this.local(record.job, message) };
    this.keep(record);
  }

  /** A full disk must not stop the server. At worst the next one runs the job again. */
  private keep(record: JobRecord): void {
    try {
      this.table.save(record);
    } catch (error) {
      this.onError(error);
    }
  }

  private register({ job: { id, name }, summary }: JobRecord): void {
    if (summary) this.models.add(this.modelOf(id), { id, name, ...summary });
  }

  private note(job: Job, event: AlignEvent): void {
    if (event.type !== "progress") {
      job.messages.push({ type: event.type, message: this.local(job, event.message) });
      return;
    }
    const task = job.tasks.find(({ name }) => name === event.task);
    if (task) task.done = Math.max(task.done, event.done);
    else job.tasks.push({ name: event.task, done: event.done });
  }

  /** Names files as the uploader knows them. */
  private local({ id }: Job, message: string): string {
    return message.replaceAll(join(this.folder, id) + sep, "");
  }

  private modelOf(id: string): string {
    return join(this.folder, id, "model.db");
  }

  private optionsOf({ job: { id }, upload }: JobRecord): JobOptions {
    const inside = (name: string): string => join(this.folder, id, name);
    return {
      ...this.settings,
      ...upload.settings,
      ...(upload.documents.source > 0 && { source: inside("source"), target: inside("target") }),
      memories: upload.memories?.map(inside),
      dictionary: upload.dictionary && inside(upload.dictionary),
      termbase: upload.termbase && inside(upload.termbase),
      terms: upload.terms && inside(upload.terms),
      model: this.modelOf(id),
      owner: id,
    };
  }
}
