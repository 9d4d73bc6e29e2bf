import { randomUUID } from "node:crypto";
import { mkdir, readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { ContentFolder } from "@phrasalign/store";
import { AlignerError } from "../errors.js";

export const RUN_NAME = /^run-[0-9a-f-]{36}$/;

/** A live run touches its folder every second. */
const ABANDONED_MS = 3_600_000;

/** One run's part of the shared folder. Each value and file is written to it once, however many jobs name it. */
export class RunFolder {
  readonly name = `run-${randomUUID()}`;
  readonly content: ContentFolder;
  private readonly path: string;
  private readonly values = new WeakMap<object, Promise<string>>();
  private readonly copies = new Map<string, Promise<string>>();

  constructor(readonly shared: string) {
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
    const others = (await readdir(this.shared))
      .filter((name) => RUN_NAME.test(name))
      .map((name) => join(this.shared, name));
    // Another user's run may not be ours to remove.
    await Promise.allSettled(
      others.map(
        async (path) => Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS && rm(path, { recursive: true }),
      ),
    );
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

  remove(): Promise<void> {
    return rm(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}
