import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { downloadFile, HUB_URL, type ListFileEntry, listFiles, modelInfo } from "@huggingface/hub";
import { readingModel } from "./encoder-error.js";
import { describeModel, MODULES_FILE, modelFiles } from "./model-folder.js";

/** Seconds that the hub has to say what a model holds. Without a network, this is how long a run waits. */
const ANSWER_SECONDS = 5;
/** Seconds that a download may stand still, unless HF_HUB_DOWNLOAD_TIMEOUT says otherwise. */
const STALL_SECONDS = 30;
/** A partial file that has not grown for this many milliseconds belongs to a process that was killed. */
const ABANDONED_AFTER = 600_000;
const PARTIAL = ".phrasalign.incomplete";

interface Revision {
  readonly repo: string;
  readonly revision: string;
  readonly hubUrl: string;
  readonly accessToken: string | undefined;
}

/**
 * Downloads the files that a model needs into `storage`, its folder in the cache, and returns the snapshot's folder.
 * A file gets its name only when it is whole. The client's `downloadFileToCacheDir` is of no use here: it prints to
 * standard output, reports no progress and writes no `refs/main`, without which a copy cannot be found offline.
 */
export async function downloadModel(
  repo: string,
  storage: string,
  onProgress?: (done: number) => void,
): Promise<string> {
  const hub = { hubUrl: (process.env.HF_ENDPOINT || HUB_URL).replace(/\/$/, ""), accessToken: process.env.HF_TOKEN };
  const prompt: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(1000 * ANSWER_SECONDS) });
  const { sha } = await modelInfo({ ...hub, name: repo, revision: "main", additionalFields: ["sha"], fetch: prompt });
  if (!/^[0-9a-f]{40}$/.test(sha)) throw new Error("the hub named no revision");
  const source = { ...hub, repo, revision: sha };
  const listed = new Map<string, ListFileEntry>();
  for await (const entry of listFiles({ ...source, recursive: true, fetch: prompt })) listed.set(entry.path, entry);

  const folder = join(storage, "snapshots", sha);
  const missing = (files: readonly string[]): ListFileEntry[] =>
    files.filter((file) => !existsSync(join(folder, file))).map((file) => entryOf(repo, listed, file));
  const blobs = join(storage, "blobs");
  mkdirSync(blobs, { recursive: true });
  removeAbandoned(blobs);

  // The small files come first, so that a model of another kind is refused before its weights are fetched.
  if (listed.has(MODULES_FILE)) {
    for (const entry of missing([MODULES_FILE])) await save(source, entry, blobs, folder);
  } else {
    mkdirSync(dirname(absenceMark(storage, sha)), { recursive: true });
    writeFileSync(absenceMark(storage, sha), "");
  }
  const files = modelFiles(folder);
  for (const entry of missing(files.filter((file) => file.endsWith("config.json"))))
    await save(source, entry, blobs, folder);
  describeModel(folder);

  const large = missing(files);
  const total = large.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  for (const entry of large) {
    await save(source, entry, blobs, folder, (bytes) => {
      received += bytes;
      onProgress?.(Math.min(1, received / total));
    });
  }
  mkdirSync(join(storage, "refs"), { recursive: true });
  writeFileSync(join(storage, "refs", "main"), sha);
  return folder;
}

/** The empty file by which Hugging Face's cache records that a revision has no `modules.json`. */
export function absenceMark(storage: string, revision: string): string {
  return join(storage, ".no_exist", revision, MODULES_FILE);
}

function entryOf(repo: string, listed: ReadonlyMap<string, ListFileEntry>, file: string): ListFileEntry {
  return readingModel(repo, () => {
    const entry = listed.get(file);
    if (entry === undefined) throw new Error(`the model has no ${file}`);
    return entry;
  });
}

function removeAbandoned(blobs: string): void {
  for (const name of readdirSync(blobs).filter((file) => file.endsWith(PARTIAL))) {
    const changed = statSync(join(blobs, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > ABANDONED_AFTER) rmSync(join(blobs, name), { force: true });
  }
}

async function save(
  source: Revision,
  { path, size, lfs, oid = "" }: ListFileEntry,
  blobs: string,
  folder: string,
  onBytes?: (bytes: number) => void,
): Promise<void> {
  const stall = new AbortController();
  const seconds = Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT) || STALL_SECONDS;
  const timer = setTimeout(() => stall.abort(new Error(`${path} stood still for ${seconds} s`)), 1000 * seconds);
  const partial = join(blobs, randomUUID() + PARTIAL);
  // A large file is known by its SHA-256, and a small one by its id in Git.
  const hash = lfs ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  const etag = lfs?.oid ?? oid;
  try {
    const blob = await downloadFile({
      ...source,
      path,
      // The listing has said all this, and some mirrors omit the ETag that the client would ask for.
      downloadInfo: { size, etag, url: `${source.hubUrl}/${source.repo}/resolve/${source.revision}/${path}` },
      fetch: (url, init) => fetch(url, { ...init, signal: stall.signal }),
    });
    async function* chunks(): AsyncGenerator<Uint8Array> {
      for await (const chunk of blob?.stream() ?? []) {
        timer.refresh();
        hash.update(chunk);
        onBytes?.(chunk.length);
        yield chunk;
      }
    }
    await writeFile(partial, chunks());
    if (hash.digest("hex") !== etag) throw new Error(`${path} did not arrive as the hub lists it`);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    renameSync(partial, join(folder, path));
  } finally {
    clearTimeout(timer);
    rmSync(partial, { force: true });
  }
}
