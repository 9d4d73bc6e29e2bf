import { holdsOneFile } from "../../../src/schemas/slots.js";
import { CallError, call, isUnanswered, messageOf } from "../api/call.js";
import { RETRY_MS } from "../api/connection.js";
import { asItIsNow, type Picked } from "../files/dropped-files.js";
import { refreshJobs } from "./job-queries.js";
import { postFiles } from "./post-files.js";
import { baseName, type Outgoing, type Question } from "./questions.js";

/** Of one request: small enough that a broken connection costs little, and large enough that the wire stays busy. */
const BATCH = { files: 200, bytes: 16e6 };

const bytesOf = (files: readonly Outgoing[]): number => files.reduce((total, { file }) => total + file.size, 0);

const mayPass = (error: unknown): boolean =>
  isUnanswered(error) || (error instanceof CallError && error.code === "JOB_BUSY");

/** Sends the files of one job as soon as they are chosen. It lives outside the screens, so it goes on behind any. */
export class Uploads {
  /** Those that the server does not have yet, in their order. */
  waiting: Outgoing[] = [];
  questions: Question[] = [];
  /** Why the sending stands still, or why some files were refused. */
  problem?: string;
  /** Each with the server's name for it as `replaces`. */
  private sent: Outgoing[] = [];
  private sentBytes = 0;
  private current?: { readonly batch: Outgoing[]; readonly stop: AbortController; share: number };
  private sending?: Promise<void>;

  constructor(
    private readonly jobId: () => Promise<string>,
    private readonly onChange: () => void,
  ) {}

  /** In bytes, since the sending last began. */
  get progress(): { done: number; total: number } {
    const { batch = [], share = 0 } = this.current ?? {};
    return { done: this.sentBytes + share * bytesOf(batch), total: this.sentBytes + bytesOf(this.waiting) };
  }

  /** Whether the slot has a file that is sent or on its way. The server's list of files may not show it yet. */
  has(slot: string): boolean {
    return [...this.sent, ...this.waiting].some((one) => one.slot === slot);
  }

  /** A file that was asked for takes the place of its earlier version. */
  add(slot: string, picked: readonly Picked[]): void {
    if (holdsOneFile(slot)) this.forget(slot);
    const asked = new Set(this.questions.filter((one) => one.slot === slot && one.kind !== "doubled"));
    const byName = new Map([...asked].flatMap((one) => [[baseName(one.path), one] as const, [one.path, one] as const]));
    const answered = new Set<Question>();
    const files = picked.map((one): Outgoing => {
      const question = byName.get(one.path);
      if (!question || answered.has(question)) return { ...one, slot };
      answered.add(question);
      return { ...one, slot, path: question.path, replaces: question.earlier };
    });
    this.questions = this.questions.filter((question) => !answered.has(question));
    this.enqueue(files);
  }

  /** Stops sending these files, and watching them for edits. Without `paths`, all of the slot. */
  forget(slot: string, paths?: readonly string[]): void {
    const named = new Set(paths);
    const goes = (one: { slot: string }, path = ""): boolean => one.slot === slot && (!paths || named.has(path));
    this.waiting = this.waiting.filter((one) => !goes(one, one.path));
    this.sent = this.sent.filter((one) => !goes(one, one.replaces));
    this.questions = this.questions.filter((one) => !goes(one, one.earlier));
    if (this.current?.batch.some((one) => goes(one, one.path))) this.current.stop.abort();
    this.onChange();
  }

  /** Follows the documents when they change places. */
  swap(one: string, other: string): void {
    const moved = <Item extends { slot: string }>(item: Item): Item => ({
      ...item,
      slot: { [one]: other, [other]: one }[item.slot] ?? item.slot,
    });
    [this.sent, this.questions] = [this.sent.map(moved), this.questions.map(moved)];
  }

  dismiss(questions: readonly Question[]): void {
    const gone = new Set(questions);
    this.questions = this.questions.filter((question) => !gone.has(question));
    this.onChange();
  }

  /** What has been sent stays. */
  stop(): void {
    [this.waiting, this.problem] = [[], undefined];
    this.current?.stop.abort();
    this.onChange();
  }

  /** Resolves once every file is sent as it is on disk now, or has a question. */
  async finish(): Promise<void> {
    await this.sending;
    const checked = this.sent;
    const versions = await Promise.all(checked.map(asItIsNow));
    const [edited, held] = [new Set<Outgoing>(), new Set(this.sent)];
    for (const [at, now] of versions.entries()) {
      const one = checked[at];
      if (now === one || now === "gone" || !held.has(one)) continue;
      edited.add(one);
      if (now === "edited") this.ask("edited", one);
      else this.enqueue([{ ...one, file: now.file }]);
    }
    this.sent = this.sent.filter((one) => !edited.has(one));
    await this.sending;
  }

  private ask(kind: Question["kind"], { slot, path, replaces: earlier }: Outgoing): void {
    this.questions.push({ kind, slot, path, earlier });
  }

  private enqueue(files: readonly Outgoing[]): void {
    [this.waiting, this.problem] = [[...this.waiting, ...files], undefined];
    this.sending ??= this.sendAll();
    this.onChange();
  }

  private async sendAll(): Promise<void> {
    this.sentBytes = 0;
    do {
      await this.sendBatch();
      this.current = undefined;
      this.onChange();
    } while (this.waiting.length > 0);
    this.sending = undefined;
  }

  /** The server keeps a file that comes twice once, so a batch can be sent again after any failure. */
  private async sendBatch(): Promise<void> {
    let bytes = 0;
    const batch = this.waiting.slice(0, BATCH.files).filter(({ file }, at) => {
      bytes += file.size;
      return at === 0 || bytes <= BATCH.bytes;
    });
    const current = { batch, stop: new AbortController(), share: 0 };
    const { signal } = current.stop;
    this.current = current;
    try {
      await this.post(batch, signal, (share) => {
        current.share = share;
        this.onChange();
      });
      this.sentBytes += bytesOf(batch);
    } catch (error) {
      if (signal.aborted) return refreshJobs();
      this.problem = isUnanswered(error) ? `${messageOf(error)} The files are sent once it does.` : messageOf(error);
      this.onChange();
      if (mayPass(error)) return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      for (const one of batch) if (this.waiting.includes(one)) this.ask("unsent", one);
    }
    this.waiting = this.waiting.filter((one) => !batch.includes(one));
  }

  private async post(batch: Outgoing[], signal: AbortSignal, onProgress: (share: number) => void): Promise<void> {
    const [job, versions] = await Promise.all([this.jobId(), Promise.all(batch.map(asItIsNow))]);
    const [form, readable] = [new FormData(), [] as Outgoing[]];
    for (const [at, now] of versions.entries()) {
      if (typeof now === "string") continue;
      const { slot, path, replaces } = batch[at];
      if (replaces) await call("removeFiles", { params: { job }, body: { slot, paths: [replaces] }, signal });
      form.append(slot, now.file, path);
      readable.push({ ...batch[at], file: now.file });
    }
    const { files } = readable.length > 0 ? await postFiles(job, form, signal, onProgress) : { files: [] };
    for (const [at, { path, beside }] of files.entries()) {
      this.sent.push({ ...readable[at], replaces: path });
      if (beside) this.ask("doubled", { ...readable[at], replaces: beside });
    }
    for (const [at, now] of versions.entries()) if (typeof now === "string") this.ask("unsent", batch[at]);
    if (!this.questions.some(({ kind }) => kind === "unsent")) this.problem = undefined;
    await refreshJobs();
  }
}
