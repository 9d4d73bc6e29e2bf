import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles, modelInfo } from "@huggingface/hub";
import { readingModel } from "../model/encoder-error.js";
import { describeModel, MODULES_FILE, modelFiles, OPTIONAL_FILES } from "../model/model-folder.js";
import { HubConnection } from "./connection.js";
import type { DownloadEvents } from "./download-events.js";
import { HubFault } from "./fault.js";
import { CHECKSUM, Snapshot } from "./snapshot.js";
import { type HubFile, removeAbandoned, transferFile } from "./transfer.js";

/**
 * Downloads the files that a model needs into `storage`, its folder in the cache, and returns the snapshot's folder.
 * Without a `pinned` commit it takes that of `main`. The client's `downloadFileToCacheDir` is of no use here: it prints
 * to standard output, reports no progress and writes no `refs/main`, without which a copy cannot be found offline.
 */
export async function downloadModel(
  repo: string,
  storage: string,
  pinned: string | undefined,
  events: DownloadEvents,
): Promise<string> {
  const hub = new HubConnection();
  try {
    const snapshot = new Snapshot(storage, pinned ?? (await latestRevision(hub, repo)));
    await fillSnapshot(hub, repo, snapshot, events);
    if (pinned === undefined) {
      mkdirSync(join(storage, "refs"), { recursive: true });
      writeFileSync(join(storage, "refs", "main"), snapshot.revision);
    }
    return snapshot.folder;
  } finally {
    await hub.close();
  }
}

async function latestRevision(hub: HubConnection, name: string): Promise<string> {
  const { sha } = await hub.retrying(({ get }) =>
    modelInfo({ hubUrl: hub.url, name, revision: "main", additionalFields: ["sha"], fetch: get }),
  );
  if (!/^[0-9a-f]{40}$/.test(sha)) throw new HubFault("the hub named no revision", {});
  return sha;
}

function listRevision(hub: HubConnection, repo: string, revision: string): Promise<Map<string, HubFile>> {
  return hub.retrying(async ({ get }) => {
    const listed = new Map<string, HubFile>();
    const entries = listFiles({ hubUrl: hub.url, repo, revision, recursive: true, fetch: get });
    for await (const { path, size, lfs, oid = "" } of entries) {
      listed.set(path, {
        path,
        size,
        checksum: lfs?.oid ?? oid,
        url: `${hub.url}/${repo}/resolve/${revision}/${path}`,
      });
    }
    return listed;
  });
}

async function fillSnapshot(
  hub: HubConnection,
  repo: string,
  snapshot: Snapshot,
  events: DownloadEvents,
): Promise<void> {
  const listed = await listRevision(hub, repo, snapshot.revision);
  const fetchFaulty = async (
    paths: readonly string[],
    { onDownload, onProgress }: DownloadEvents = {},
  ): Promise<void> => {
    const faulty: HubFile[] = [];
    for (const file of paths.map((path) => listedFile(repo, listed, path))) {
      if (!snapshot.isIntact(file.path, file.checksum)) faulty.push(file);
    }
    const total = faulty.reduce((sum, { size }) => sum + size, 0);
    if (total > 0) onDownload?.(total);
    let done = 0;
    for (const file of faulty) {
      await transferFile(hub, file, snapshot, (bytes) => onProgress?.((done + bytes) / total));
      done += file.size;
    }
  };
  removeAbandoned(snapshot.storage);

  // The small files come first, so that a model of another kind is refused before its weights are fetched.
  if (listed.has(MODULES_FILE)) {
    await fetchFaulty([MODULES_FILE, ...OPTIONAL_FILES.filter((file) => listed.has(file))]);
  } else {
    mkdirSync(dirname(snapshot.absenceMark), { recursive: true });
    writeFileSync(snapshot.absenceMark, "");
  }
  const files = modelFiles(snapshot.folder);
  await fetchFaulty(files.filter((file) => file.endsWith("config.json")));
  describeModel(snapshot.folder);
  await fetchFaulty(files, events);
}

function listedFile(repo: string, listed: ReadonlyMap<string, HubFile>, path: string): HubFile {
  const file = readingModel(repo, () => {
    const found = listed.get(path);
    if (found === undefined) throw new Error(`the model has no ${path}`);
    return found;
  });
  // The checksum becomes the name of a file.
  if (!CHECKSUM.test(file.checksum)) throw new HubFault(`the hub lists no checksum for ${path}`, {});
  return file;
}
