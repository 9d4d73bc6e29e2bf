import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import type { ModelRegistry } from "../models/model-registry.js";
import type { Job, JobFile } from "../schemas/index.js";
import { FIRST_TARGET, type Kind, slotOf } from "../schemas/slots.js";
import { ServerError } from "../server-error.js";
import { JobFolder } from "./job-folder.js";
import { type JobRecord, newRecord, type SingleRunRecord } from "./job-record.js";
import { JobTable } from "./job-table.js";
import { isPassing, PlainWords } from "./plain-words.js";
import { digestOf, isOutdated } from "./plan-run.js";

export const unknownJob = (id: string): ServerError =>
  new ServerError("JOB_UNKNOWN", `No job has the id ${JSON.stringify(id)}. See /api/jobs.`);

/** After the first folder or file of each side, or else of the memories. */
function nameAfter(filesOf: (kind: Kind) => JobFile[]): string {
  const firstOf = (kind: Kind): string[] =>
    filesOf(kind)
      .slice(0, 1)
      .map(({ path }) => parse(path.split("/")[0]).name);
  const sides = [...firstOf("source"), ...firstOf("target")];
  return (sides.length > 0 ? sides : firstOf("memory")).join(" – ") || "New glossary";
}

/** The jobs of a data folder, with their files and their places among the served models. */
export class JobStore {
  /** Oldest first, with those in the trash. */
  readonly records: Map<string, JobRecord> = new Map();
  private readonly table: JobTable;
  private readonly folders = new Map<string, JobFolder>();
  private readonly root: string;
  /** Uploads under way. Whatever a dead server left here is of no use. */
  private readonly arrivals: string;

  constructor(
    data: string,
    private readonly models: ModelRegistry,
    private readonly onError: (error: unknown) => void,
  ) {
    this.table = new JobTable(data);
    this.root = resolve(data, "jobs");
    this.arrivals = join(this.root, ".arriving");
    rmSync(this.arrivals, { recursive: true, force: true });
    for (const saved of this.table.all())
      this.records.set(saved.job.id, "upload" in saved ? this.upgrade(saved) : saved);
  }

  /** Newest first, without those in the trash. */
  list(): Job[] {
    return [...this.records.values()].flatMap(({ job }) => (job.erasedAt ? [] : job)).reverse();
  }

  /** Throws `JOB_UNKNOWN`, also for one in the trash. */
  find(id: string): JobRecord {
    const record = this.records.get(id);
    if (record && !record.job.erasedAt) return record;
    throw unknownJob(id);
  }

  folderOf({ job: { id } }: JobRecord): JobFolder {
    const folder = this.folders.get(id) ?? new JobFolder(join(this.root, id));
    this.folders.set(id, folder);
    return folder;
  }

  pathOf({ job }: JobRecord): string {
    return join(this.root, job.id);
  }

  modelOf(record: JobRecord): string {
    return join(this.pathOf(record), "model.db");
  }

  /** Lends a new folder for an upload. Nothing is left of what `use` does not move out of it. */
  async withArrival<Value>(use: (folder: string) => Promise<Value>): Promise<Value> {
    const folder = join(this.arrivals, randomUUID());
    try {
      return await use(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  save(record: JobRecord): Job {
    this.table.save(record);
    this.records.set(record.job.id, record);
    return record.job;
  }

  /** A full disk must not stop the server. At worst the next one runs the job again. */
  keep(record: JobRecord): void {
    try {
      this.save(record);
    } catch (error) {
      this.onError(error);
    }
  }

  /** Brings up to date what a job says of its files. */
  recount(record: JobRecord): JobRecord {
    const [{ job }, folder] = [record, this.folderOf(record)];
    const filesOf = (kind: Kind): JobFile[] =>
      [...new Set(job.targets.map(({ id }) => slotOf(kind, id)))].flatMap((slot) => folder.files(slot));
    const [source, target, memory] = (["source", "target", "memory"] as const).map((kind) => filesOf(kind).length);
    job.documents = { source, target, memory };
    job.outdated = record.summary !== undefined && isOutdated(record, folder);
    if (!record.isNamed) job.name = nameAfter(filesOf);
    return record;
  }

  /** Serves a job's model, or tells the registry what has changed of it. */
  register(record: JobRecord): void {
    const { id, name, erasedAt } = record.job;
    if (!record.summary || erasedAt) return;
    const info = { id, name, ...record.summary };
    if (this.models.list().some((model) => model.id === id)) this.models.find(id).info = info;
    else this.models.add(this.modelOf(record), info);
  }

  /** Resolves once the model's files are closed. */
  unregister({ job }: JobRecord): Promise<void> {
    return this.models.remove(job.id);
  }

  removeFiles({ job: { id } }: JobRecord): Promise<void> {
    this.folders.delete(id);
    return rm(join(this.root, id), { recursive: true, force: true });
  }

  forget({ job: { id } }: JobRecord): void {
    this.table.delete(id);
    this.records.delete(id);
  }

  close(): void {
    this.table.close();
  }

  private upgrade({ job: old, upload, starts, summary }: SingleRunRecord): JobRecord {
    const fresh = newRecord(old.id, { ...upload.settings, name: old.name });
    const record = { ...fresh, job: { ...fresh.job, ...old }, starts, summary, queuedAt: old.createdAt };
    const words = new PlainWords(this.pathOf(record), {}, () => {});
    record.job.messages = old.messages.flatMap((message) => words.messages(message)).filter((one) => !isPassing(one));
    record.job.error = old.error && words.failure(old.error);
    if (summary) {
      const [target] = record.job.targets;
      target.pair = { source: summary.sourceLanguage, target: summary.targetLanguage };
      record.runs[FIRST_TARGET] = {
        digest: digestOf(record.job, target, this.folderOf(record)),
        messages: [...record.job.messages],
      };
    }
    return this.recount(record);
  }
}
