import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Corpus } from "../corpus.js";
import { CorpusError } from "../errors.js";
import { describeSkipped } from "./describe-skipped.js";
import { formatOf, whyUnread } from "./formats.js";
import { LIMITS, MIB, tooLarge } from "./limits.js";

export interface Document {
  /** The path inside the corpus's folder. */
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
  /** SHA-256 of the file's content. */
  readonly digest: string;
}

/** Hidden files, Word's lock files, and what macOS adds to an archive. */
const HIDDEN = /^(?:\.|~\$|__MACOSX$)/;

const cannotOpen = (error: unknown): string => `it cannot be opened (${(error as NodeJS.ErrnoException).code})`;

/** The names of the files under a folder. Links are followed, and no folder is entered twice. */
async function findFiles(root: string, skipped: Corpus["skipped"]): Promise<string[]> {
  const [files, entered, pending] = [[] as string[], new Set<string>(), ["."]];
  for (const name of pending) {
    try {
      const path = await realpath(join(root, name));
      const entry = await stat(path);
      if (entry.isFile()) files.push(name);
      if (!entry.isDirectory() || entered.has(path)) continue;
      entered.add(path);
      for (const child of (await readdir(path)).sort()) if (!HIDDEN.test(child)) pending.push(join(name, child));
    } catch (error) {
      skipped.push({ name, cause: cannotOpen(error) });
    }
  }
  return files.sort();
}

/** The document, or why the file is none. */
async function describe(name: string, path: string): Promise<Document | string> {
  const kind = whyUnread(name);
  if (kind) return `it is ${kind}`;
  try {
    const file = await stat(path);
    if (!file.isFile()) return "it is a pipe or a device. Save the text to a file";
    if (file.size > LIMITS[formatOf(name)] * MIB) return tooLarge(formatOf(name)).message;
    const hash = createHash("sha256");
    await pipeline(createReadStream(path), hash);
    return { name, path, bytes: file.size, digest: hash.digest("hex") };
  } catch (error) {
    return cannotOpen(error);
  }
}

/**
 * The documents of a corpus, which is one file or a folder with any subfolders, sorted by name. Hidden files are passed
 * over. `onSkip` gets a line for each kind of other file that is left out: exact copies, pictures, archives and so on.
 */
export async function listDocuments(corpus: string, onSkip: (message: string) => void = () => {}): Promise<Document[]> {
  const root = await stat(corpus).catch(() => {
    throw new CorpusError("CORPUS_NOT_FOUND", `${corpus}: no such file or folder. Check the path.`);
  });
  if (!root.isDirectory()) {
    const found = await describe(basename(corpus), corpus);
    if (typeof found !== "string") return [found];
    throw new CorpusError("DOCUMENT_UNREADABLE", `${corpus}: cannot be read, since ${found}.`);
  }
  const skipped: Corpus["skipped"] = [];
  const documents = new Map<string, Document>();
  for (const name of await findFiles(corpus, skipped)) {
    const found = await describe(name, join(corpus, name));
    if (typeof found === "string") skipped.push({ name, cause: found });
    else if (documents.has(found.digest)) skipped.push({ name, cause: "it is an exact copy of another file" });
    else documents.set(found.digest, found);
  }
  for (const line of describeSkipped(corpus, skipped)) onSkip(line);
  if (documents.size > 0) return [...documents.values()];
  throw new CorpusError("CORPUS_EMPTY", `${corpus}: no documents found. Put text, HTML, PDF or DOCX files in it.`);
}
