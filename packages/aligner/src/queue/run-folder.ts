import { randomUUID } from "node:crypto";
import { mkdir, utimes } from "node:fs/promises";
import { join } from "node:path";
import { ContentFolder, removeAbandonedRuns } from "@phrasalign/store";
import { AlignerError } from "../errors.js";
import type { Emit } from "../options.js";

/** A live run touches its folder every second. */
const ABANDONED_SECONDS = 3600;

/** One run's part of the shared folder. Each value and file is written to it once, however many jobs name it. */
export class RunFolder {
  readonly name = `run-${randomUUID()}`;
  readonly content: ContentFolder;
  private readonly path: string;
  private readonly values = new WeakMap<object, Promise<string>>();
  private readonly copies = new Map<string, Promise<string>>();

  constructor(
    readonly shared: string,
    private readonly emit: Emit,
  ) {
    this.path = join(shared, this.name);
    this.content = new ContentFolder(this.path);
  }

  /** A private one is for this user's own workers. It also removes what killed runs have left. Throws `FILE_UNREADABLE`. */
  async create(isPrivate: boolean): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: isPrivate ? 0o700 : undefined }).catch(
      ({ code }: NodeJS.ErrnoException) => {
        throw new AlignerError(
          "FILE_UNREADABLE",
          `${this.shared}: cannot be the shared folder (${code}). Name one that you can write to.`,
        );
      },
    );
    process.on("exit", this.remove);
    await removeAbandonedRuns(this.shared, ABANDONED_SECONDS);
  }

  put(value: unknown): Promise<string> {
    if (typeof value !== "object" || value === null) return this.content.put(value);
    const name = this.values.get(value) ?? this.content.put(value);
    this.values.set(value, name);
    return name;
  }

  /** A result that is passed on whole is then not written again. */
  async get(name: string): Promise<unknown> {
    const value = await this.content.get(name);
    if (typeof value === "object" && value !== null) this.values.set(value, Promise.resolve(name));
    return value;
  }

  putCopy(path: string): Promise<string> {
    const name = this.copies.get(path) ?? this.content.putCopy(path);
    this.copies.set(path, name);
    return name;
  }

  touch(): Promise<void> {
    return utimes(this.path, new Date(), new Date());
  }

  /** It also runs when the process exits early, since the folder holds copies of the user's documents. */
  readonly remove = (): void => {
    process.off("exit", this.remove);
    try {
      this.content.remove();
    } catch {
      // An error here would take the place of the run's glossary, or of its own error.
      this.emit({ type: "warning", message: `${this.path}: cannot be removed, and holds the documents. Delete it.` });
    }
  };
}
