import { randomUUID } from "node:crypto";
import type { AddedFiles, Job, JobChange, JobSettings, Removal } from "../schemas/index.js";
import { FIRST_TARGET, holdsOneFile, lackingSlot, readSlot, slotOf, TARGET_KINDS } from "../schemas/slots.js";
import { ServerError } from "../server-error.js";
import type { Arrival } from "./job-folder.js";
import { isOpen, type JobRecord, newRecord } from "./job-record.js";
import type { JobStore } from "./job-store.js";

const invalid = (message: string): ServerError => new ServerError("REQUEST_INVALID", message);

/** A run reads its files where they lie, and an open one was let in for having enough. So files may only be added. */
function checkAtRest({ job }: JobRecord): void {
  if (!isOpen(job)) return;
  throw new ServerError(
    "JOB_BUSY",
    "The glossary is being made. Wait for that, or cancel it, and then make this change.",
  );
}

function checkSlots({ job }: JobRecord, { files }: Arrival): void {
  for (const { slot } of files) {
    const { target } = readSlot(slot) ?? {};
    if (target === undefined || job.targets.some(({ id }) => id === target)) continue;
    throw invalid(`The glossary has no target language ${target}. Add the language before its files.`);
  }
}

/** Makes jobs, and changes their files and settings. A change reaches the model with the next run. */
export class JobEditor {
  constructor(private readonly store: JobStore) {}

  /** A draft. If it comes with files, they must be enough for a run. */
  create(settings: JobSettings, arrival?: Arrival): Job {
    const record = newRecord(randomUUID(), settings);
    if (arrival) {
      checkSlots(record, arrival);
      const lacking = lackingSlot((slot) => arrival.files.some((file) => file.slot === slot), FIRST_TARGET);
      if (lacking) throw invalid(`No ${lacking} document came. Send one or more files as "${lacking}".`);
      this.store.folderOf(record).add(arrival);
    }
    return this.commit(record);
  }

  change(id: string, { name, ...settings }: JobChange): Job {
    const record = this.store.find(id);
    const [{ job }, { sourceLanguage, limit, target, removeTarget }] = [record, settings];
    if (Object.keys(settings).length > 0) checkAtRest(record);
    if (removeTarget !== undefined) this.removeTarget(record, removeTarget);
    if (target) {
      if (!job.targets.some((one) => one.id === target.id)) job.targets.push({ id: target.id });
      for (const one of job.targets) if (one.id === target.id) one.language = target.language ?? undefined;
    }
    if (sourceLanguage !== undefined) job.sourceLanguage = sourceLanguage ?? undefined;
    if (limit !== undefined) job.limit = limit;
    if (name !== undefined) {
      [job.name, record.isNamed] = [name.trim(), true];
      this.store.register(record);
    }
    return this.commit(record);
  }

  async addFiles(id: string, arrival: Arrival): Promise<AddedFiles> {
    const folder = this.store.folderOf(this.store.find(id));
    const copies = await folder.findCopies(arrival);
    // The job may have been started or deleted meanwhile. Nothing is awaited from here on.
    const record = this.store.find(id);
    checkSlots(record, arrival);
    if (arrival.files.some((file) => holdsOneFile(file.slot) && folder.has(file.slot) && !copies.has(file))) {
      checkAtRest(record);
    }
    const files = folder.add(arrival, copies);
    this.commit(record);
    return { files };
  }

  removeFiles(id: string, { slot, paths }: Removal): Job {
    const record = this.store.find(id);
    checkAtRest(record);
    this.store.folderOf(record).remove(slot, paths);
    return this.commit(record);
  }

  swapDocuments(id: string): Job {
    const record = this.store.find(id);
    const [target, ...others] = record.job.targets;
    checkAtRest(record);
    if (others.length > 0) throw invalid("Documents can change places only in a glossary with one target language.");
    this.store.folderOf(record).swap("source", slotOf("target", target.id));
    return this.commit(record);
  }

  private removeTarget(record: JobRecord, id: number): void {
    const { job } = record;
    const target = job.targets.find((one) => one.id === id);
    if (!target) return;
    if (job.targets.length === 1)
      throw invalid("A glossary needs a target language. Add another before this one goes.");
    for (const kind of TARGET_KINDS) this.store.folderOf(record).remove(slotOf(kind, id));
    job.targets = job.targets.filter((one) => one !== target);
    job.messages = job.messages.filter((message) => message.target !== id);
    if (target.pair) record.formerPairs.push(target.pair);
    delete record.runs[id];
  }

  /** After any change, the slot that failed may be mended. */
  private commit(record: JobRecord): Job {
    if (record.job.error) record.job.error.slot = undefined;
    return this.store.save(this.store.recount(record));
  }
}
