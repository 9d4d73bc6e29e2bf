import type { AlignEvent } from "@phrasalign/aligner";
import { pairName } from "@phrasalign/store";
import type { AlignSettings } from "../options.js";
import type { JobMessage, JobTarget } from "../schemas/index.js";
import { failureOf } from "../server-error.js";
import { type Remote, startProcess } from "../threads/remote.js";
import type { JobCalls } from "./job-process.js";
import type { JobRecord } from "./job-record.js";
import type { JobStore } from "./job-store.js";
import { isPassing, PlainWords, plainTask } from "./plain-words.js";
import { digestOf, optionsOf, outdatedTargets } from "./plan-run.js";

const RESUMED: JobMessage = { type: "note", message: "The work was interrupted, and has started again." };
const SOURCE_UNUSED: AlignEvent = {
  type: "warning",
  message: "Only the memory is used. The source documents count once there are target documents too.",
};

/** What was said when the model's pairs were made, but for those that are being made anew. */
export const keptMessages = ({ job, runs }: JobRecord, anew: readonly JobTarget[] = []): JobMessage[] =>
  job.targets.flatMap((target) => (anew.includes(target) ? [] : (runs[target.id]?.messages ?? [])));

/**
 * One run of a job, in a process of its own. Each target language is saved in one transaction that keeps the model's
 * decisions, so a run that fails or is stopped leaves every pair whole.
 */
export class JobRun {
  private readonly child: Remote<JobCalls>;
  private readonly words: PlainWords;
  /** The id of the one that is being aligned. */
  private target?: number;
  private isStopped = false;

  constructor(
    private readonly record: JobRecord,
    private readonly store: JobStore,
    private readonly settings: AlignSettings,
    onError: (error: unknown) => void,
  ) {
    this.words = new PlainWords(store.pathOf(record), settings, onError);
    this.child = startProcess<JobCalls>("jobs/job-process.js", { onEvent: (event: AlignEvent) => this.note(event) });
  }

  /** Never rejects. If the process dies or is stopped, the job's state is left as it is. */
  async perform(): Promise<void> {
    const { record, store } = this;
    const { job } = record;
    try {
      const targets = record.wantsAll ? job.targets : outdatedTargets(record, store.folderOf(record));
      job.messages = [...(job.state === "running" ? [RESUMED] : []), ...keptMessages(record, targets)];
      [job.state, job.tasks] = ["running", []];
      record.starts++;
      store.keep(record);
      for (const [at, target] of targets.entries()) await this.align(target, targets.slice(at));
      this.target = undefined;
      await this.tidyModel();
      if (!this.isStopped) [job.state, job.finishedAt] = ["done", new Date().toISOString()];
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (this.isStopped || failure.code === "CUT_SHORT") return;
      [job.state, job.error] = ["failed", { ...this.words.failure(failure), target: this.target }];
    }
    store.keep(record);
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.child.stop();
  }

  private async align(target: JobTarget, unfinished: readonly JobTarget[]): Promise<void> {
    const { record, store } = this;
    const [{ job }, folder] = [record, store.folderOf(record)];
    const [options, digest] = [optionsOf(job, target, folder), digestOf(job, target, folder)];
    this.target = target.id;
    if (!options.source && folder.has("source")) this.note(SOURCE_UNUSED);
    const taken = job.targets.flatMap((other) => (unfinished.includes(other) ? [] : (other.pair ?? [])));
    const { importStep, summary } = await this.child.calls.align(
      { ...this.settings, ...options, model: store.modelOf(record), owner: job.id },
      taken,
    );
    const pair = { source: summary.sourceLanguage, target: summary.targetLanguage };
    if (target.pair && pairName(target.pair) !== pairName(pair)) record.formerPairs.push(target.pair);
    if (importStep !== undefined) record.importSteps.push(importStep);
    job.messages = job.messages.filter((message) => !isPassing(message));
    record.runs[target.id] = { digest, messages: job.messages.filter((message) => message.target === target.id) };
    // Its name stays from now on, whatever becomes of its files.
    [target.pair, record.summary, record.isNamed, job.model] = [pair, summary, true, job.id];
    this.publish();
  }

  /** Takes out of the model the languages and the termbase that the job no longer has. */
  private async tidyModel(): Promise<void> {
    const { record, store } = this;
    const kept = new Set(record.job.targets.map(({ pair }) => pair && pairName(pair)));
    const pairs = record.formerPairs.filter((pair) => !kept.has(pairName(pair)));
    const steps = store.folderOf(record).has("termbase") ? [] : record.importSteps;
    if (pairs.length + steps.length > 0)
      record.summary = await this.child.calls.withdraw(store.modelOf(record), pairs, steps);
    record.formerPairs = [];
    if (steps.length > 0) record.importSteps = [];
    this.publish();
  }

  private publish(): void {
    this.store.keep(this.store.recount(this.record));
    this.store.register(this.record);
  }

  private note(event: AlignEvent): void {
    if (this.isStopped) return;
    const [{ tasks, messages }, { target }] = [this.record.job, this];
    if (event.type === "progress") {
      const name = plainTask(event.task);
      const task = tasks.find((one) => one.name === name && one.target === target);
      if (task) task.done = Math.max(task.done, event.done);
      else tasks.push({ name, done: event.done, target });
      return;
    }
    const last = messages.at(-1);
    // A long list of files comes as further lines, which are indented.
    if (last && event.message.startsWith(" ")) last.message += ` ${event.message.trim()}`;
    else messages.push(...this.words.messages(event).map((message) => ({ ...message, target })));
  }
}
