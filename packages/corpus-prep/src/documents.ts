import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { CorpusError } from "./errors.js";

export interface Document {
  /** The path inside the corpus's folder. */
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
  /** SHA-256 of the file's content. */
  readonly digest: string;
}

async function describe(name: string, path: string): Promise<Document[]> {
  const file = await stat(path);
  if (!file.isFile()) return [];
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return [{ name, path, bytes: file.size, digest: hash.digest("hex") }];
}

/**
 * The documents of a corpus, which is one file or a folder with any subfolders, sorted by name. Hidden files and second
 * copies are left out, and so are files that cannot be opened, which `onSkip` names.
 */
export async function listDocuments(corpus: string, onSkip: (message: string) => void = () => {}): Promise<Document[]> {
  const root = await stat(corpus).catch(() => {
    throw new CorpusError("CORPUS_NOT_FOUND", `${corpus}: no such file or folder. Check the path.`);
  });
  const names = root.isDirectory() ? (await readdir(corpus, { recursive: true })).sort() : [basename(corpus)];
  const documents = new Map<string, Document>();
  for (const name of names) {
    if (root.isDirectory() && name.split(sep).some((part) => part.startsWith("."))) continue;
    const path = root.isDirectory() ? join(corpus, name) : corpus;
    try {
      for (const document of await describe(name, path)) {
        if (!documents.has(document.digest)) documents.set(document.digest, document);
      }
    } catch (error) {
      onSkip(`${path}: left out, since it cannot be opened (${(error as NodeJS.ErrnoException).code}).`);
    }
  }
  if (documents.size === 0)
    throw new CorpusError("CORPUS_EMPTY", `${corpus}: no documents found. Put text files in it.`);
  return [...documents.values()];
}
