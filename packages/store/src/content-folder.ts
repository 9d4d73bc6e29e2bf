import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, rmSync } from "node:fs";
import { copyFile, mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { decodeCbor, encodeCbor } from "./cbor.js";
import { byteChunks, checkPlainData } from "./plain-data.js";
import { describeCause, StoreError } from "./store-error.js";

const NAME = /^[0-9a-f]{64}(\.\w+)*$/;
const REMOVAL_ROUNDS = 100;

/** Unlike `cp`, it makes no missing parent, which would bring back a folder that was removed. */
async function copyVisible(from: string | Buffer, to: string): Promise<void> {
  if (!(await stat(from)).isDirectory()) return copyFile(from, to);
  await mkdir(to);
  for (const name of await readdir(from))
    if (!name.startsWith(".")) await copyVisible(join(from.toString(), name), join(to, name));
}

/**
 * A folder through which machines pass values and files. Each is named by the SHA-256 of its content, and appears whole
 * or not at all, so any number of processes may write the same one. Every method throws `folder-unusable`.
 */
export class ContentFolder {
  constructor(private readonly folder: string) {}

  pathOf(name: string): string {
    if (!NAME.test(name)) throw this.unusable(`"${name}" is no name of its content`);
    return join(this.folder, name);
  }

  /** Stores plain data, and gives its name. */
  put(value: unknown): Promise<string> {
    checkPlainData(value);
    return this.publish(async (draft) => {
      const hash = createHash("sha256");
      function* chunks(): Generator<Uint8Array> {
        for (const piece of encodeCbor(value)) {
          for (const chunk of byteChunks(piece)) {
            hash.update(chunk);
            yield chunk;
          }
        }
      }
      await pipeline(chunks, createWriteStream(draft));
      return hash.digest("hex");
    });
  }

  /** The type is the caller's promise. */
  async get<T>(name: string): Promise<T> {
    const [path, hash, chunks] = [this.pathOf(name), createHash("sha256"), [] as Buffer[]];
    try {
      for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 22 })) {
        hash.update(chunk);
        chunks.push(chunk);
      }
    } catch (error) {
      throw this.unusable(describeCause(error), error);
    }
    if (hash.digest("hex") !== name) throw this.unusable(`${name} is damaged`);
    return decodeCbor(Buffer.concat(chunks)) as T;
  }

  /** Copies a file, whose extensions stay in the name, or a folder less its hidden files. */
  putCopy(path: string | Buffer): Promise<string> {
    return this.publish(async (draft) => {
      await copyVisible(path, draft);
      const hash = createHash("sha256");
      const isFolder = (await stat(draft)).isDirectory();
      for (const name of isFolder ? (await readdir(draft, { recursive: true })).sort() : [""]) {
        const found = await stat(join(draft, name));
        if (!found.isFile()) continue;
        if (isFolder) hash.update(JSON.stringify([name, found.size]));
        for await (const chunk of createReadStream(join(draft, name))) hash.update(chunk);
      }
      return hash.digest("hex") + (/(\.\w{1,8}){1,2}$/.exec(path.toString())?.[0] ?? "");
    });
  }

  /** Removes the folder, also while others write to it. No write makes it again, so theirs fail from then on. */
  remove(): void {
    // `rmSync` lists a folder once, even with `maxRetries`, and so misses a file that appears meanwhile.
    for (let round = 1; existsSync(this.folder); round++) {
      try {
        rmSync(this.folder, { recursive: true, force: true });
      } catch (error) {
        if (round === REMOVAL_ROUNDS) throw this.unusable(describeCause(error), error);
      }
    }
  }

  private async publish(write: (draft: string) => Promise<string>): Promise<string> {
    const draft = join(this.folder, `draft-${randomUUID()}`);
    try {
      const name = await write(draft);
      if (!existsSync(this.pathOf(name))) await rename(draft, this.pathOf(name));
      return name;
    } catch (error) {
      throw this.unusable(describeCause(error), error);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }

  private unusable(reason: string, cause?: unknown): StoreError {
    const remedy = "Every machine must read and write it, and it needs free space.";
    return new StoreError("folder-unusable", `${this.folder}: cannot use the shared folder (${reason}). ${remedy}`, {
      cause,
    });
  }
}
