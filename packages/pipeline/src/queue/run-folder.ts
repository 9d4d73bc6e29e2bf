import { randomUUID } from "node:crypto";
import { mkdir, readdir, utimes } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { rawPath } from "@phrasalign/decoding/paths";
import { ContentFolder, contentKey, keepToWriters, removeAbandonedRuns } from "@phrasalign/store";
import { PipelineError } from "../errors.js";
import type { Emit, RunOptions } from "../options.js";

/** A live run touches its folder every second. */
const ABANDONED_SECONDS = 3600;

type Place = Pick<RunOptions, "shared" | "cache">;

const sharedFolderOf = ({ shared, cache }: Place): string =>
  resolve(shared ?? (cache === undefined ? tmpdir() : join(cache, "shared")));

const prefixOf = (owner: string): string => `run-${contentKey(owner).slice(0, 16)}`;

/** Removes what this `owner`'s queued runs left in the shared folder by being killed. Call it when none of them runs. */
export async function eraseShared(owner: string, place: Place): Promise<void> {
  const shared = sharedFolderOf(place);
  for (const name of await readdir(shared).catch(() => [])) {
    if (name.startsWith(prefixOf(owner))) new ContentFolder(join(shared, name)).remove();
  }
}

/** One run's part of the shared folder. Each value and file is written to it once, however many jobs name it. */
export class RunFolder {
  readonly shared: string;
  readonly name: string;
  readonly content: ContentFolder;
  private readonly path: string;
  private readonly values = new WeakMap<object, Promise<string>>();
  private readonly copies = new Map<string, Promise<string>>();

  constructor(
    private readonly options: Place & Pick<RunOptions, "owner">,
    private readonly emit: Emit,
  ) {
    this.shared = sharedFolderOf(options);
    this.name = prefixOf(options.owner ?? randomUUID()) + randomUUID().slice(16);
    this.path = join(this.shared, this.name);
    this.content = new ContentFolder(this.path);
  }

  /** Unless the user named the folder, it is for their own workers alone. It also removes what killed runs have left. Throws `FILE_UNREADABLE`. */
  async create(): Promise<void> {
    const isPrivate = this.options.shared === undefined;
    await mkdir(this.path, { recursive: true, mode: isPrivate ? 0o700 : undefined }).catch(
      ({ code }: NodeJS.ErrnoException) => {
        throw new PipelineError(
          "FILE_UNREADABLE",
          `${this.shared}: cannot be the shared folder (${code}). Name one that you can write to.`,
        );
      },
    );
    // A worker must write here, so no worker is among those who could only read.
    keepToWriters(this.path);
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
    const name = this.copies.get(path) ?? this.content.putCopy(rawPath(path));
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
