import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { namesIn, rawPath, recoverPath, shownPath } from "@phrasalign/decoding/paths";
import { type Corpus, CorpusError } from "@phrasalign/languages";
import { describeSkipped } from "./describe-skipped.js";
import type { Document, Found } from "./document.js";
import { formatOf, isHidden, whyUnread } from "./formats.js";
import { LIMITS, MIB, tooLarge } from "./limits.js";

const cannotOpen = (error: unknown): string => `it cannot be opened (${(error as NodeJS.ErrnoException).code})`;

/** The names of the files under a folder, with slashes on every system. Links are followed, and no folder is entered twice. */
async function findFiles(root: string, skipped: Corpus["skipped"]): Promise<string[]> {
  const [files, entered, pending] = [[] as string[], new Set<string>(), ["."]];
  for (const name of pending) {
    try {
      const path = await realpath(rawPath(join(root, name)), "latin1");
      const entry = await stat(rawPath(join(root, name)));
      if (entry.isFile()) files.push(name);
      if (!entry.isDirectory() || entered.has(path)) continue;
      entered.add(path);
      for (const child of (await namesIn(join(root, name))).sort())
        if (!isHidden(child)) pending.push(posix.join(name, child));
    } catch (error) {
      skipped.push({ name: shownPath(name), cause: cannotOpen(error) });
    }
  }
  return files.sort();
}

/** One file as a document, whatever its format. */
export async function describeFile(path: string, name: string = basename(path)): Promise<Document> {
  const [hash, stream] = [createHash("sha256"), createReadStream(rawPath(path))];
  await pipeline(stream, hash);
  return { name, path, bytes: stream.bytesRead, digest: hash.digest("hex") };
}

/** The document or an archive's members, or why the file gives none. */
async function describe(name: string, path: string): Promise<Found[] | string> {
  const kind = whyUnread(name);
  if (kind) return `it is ${kind}`;
  try {
    const file = await stat(rawPath(path));
    if (!file.isFile()) return "it is a pipe or a device. Save the text to a file";
    if (formatOf(name) === "ZIP") return await (await import("./archive.js")).listArchive(name, path);
    if (file.size > LIMITS[formatOf(name)] * MIB) return tooLarge(formatOf(name)).message;
    return [await describeFile(path, name)];
  } catch (error) {
    return error instanceof CorpusError ? error.message : cannotOpen(error);
  }
}

/**
 * The documents of a corpus, which is one file or a folder with any subfolders, sorted by name. Hidden files are passed
 * over. `onSkip` gets lines that name the other files that are left out: exact copies, pictures, media and so on.
 */
export async function listDocuments(corpus: string, onSkip: (message: string) => void = () => {}): Promise<Document[]> {
  const path = await recoverPath(corpus);
  const root = await stat(rawPath(path)).catch(() => {
    throw new CorpusError("CORPUS_NOT_FOUND", `${corpus}: no such file or folder. Check the path.`);
  });
  const skipped: Corpus["skipped"] = [];
  const documents = new Map<string, Document>();
  const isFolder = root.isDirectory();
  for (const file of isFolder ? await findFiles(path, skipped) : [basename(path)]) {
    const name = shownPath(file);
    const described = await describe(name, isFolder ? join(path, file) : path);
    if (typeof described === "string" && !isFolder) {
      throw new CorpusError("DOCUMENT_UNREADABLE", `${corpus}: cannot be read, since ${described}.`);
    }
    for (const found of typeof described === "string" ? [{ name, cause: described }] : described) {
      if (!("digest" in found)) skipped.push(found);
      else if (!documents.has(found.digest)) documents.set(found.digest, found);
      else skipped.push({ name: found.name, cause: "it is an exact copy of another file" });
    }
  }
  for (const line of describeSkipped(corpus, skipped)) onSkip(line);
  if (documents.size > 0) return [...documents.values()];
  throw new CorpusError("CORPUS_EMPTY", `${corpus}: no documents found. Put text, HTML, PDF or office files in it.`);
}
