import { constants, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { HubConnection } from "./connection.js";
import { HubFault } from "./fault.js";
import { hasChecksum, type Snapshot } from "./snapshot.js";

const PARTIAL = ".phrasalign.incomplete";
/** A partial file that has not grown for a week, in milliseconds, is wanted by nobody. */
const ABANDONED_AFTER = 7 * 86_400_000;
/** The first may have continued a partial file that was damaged. The second starts afresh. */
const TRANSFERS = 2;

export interface HubFile {
  readonly path: string;
  readonly url: string;
  readonly size: number;
  readonly checksum: string;
}

/**
 * Fetches a file into the snapshot, going on from where any earlier try or run stopped. It gets its name only when it
 * is whole. `onBytes` gets how much of it has arrived.
 */
export async function transferFile(
  hub: HubConnection,
  file: HubFile,
  snapshot: Snapshot,
  onBytes?: (bytes: number) => void,
): Promise<void> {
  const partial = join(snapshot.storage, "blobs", file.checksum + PARTIAL);
  const destination = join(snapshot.folder, file.path);
  for (const path of [partial, destination]) mkdirSync(dirname(path), { recursive: true });
  for (let transfer = 0; transfer < TRANSFERS; transfer++) {
    await fillPartial(hub, file, partial, onBytes);
    try {
      if (hasChecksum(partial, file.checksum)) {
        renameSync(partial, destination);
        return snapshot.markIntact(file.path, file.checksum);
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
    rmSync(partial, { force: true });
    // Another run may have finished the same file first.
    if (snapshot.isIntact(file.path, file.checksum)) return;
  }
  throw new HubFault(`${file.path} did not arrive as the hub lists it`, {});
}

/** Runs that share a partial file need no lock: each writes the same bytes at the same positions, and leaves no gap. */
async function fillPartial(
  hub: HubConnection,
  { path, url, size }: HubFile,
  partial: string,
  onBytes?: (bytes: number) => void,
): Promise<void> {
  const output = await open(partial, constants.O_WRONLY | constants.O_CREAT);
  try {
    let arrived = (await output.stat()).size;
    await hub.retrying(
      async ({ get, heard }) => {
        if (arrived >= size) return;
        const response = await get(url, { headers: arrived > 0 ? { range: `bytes=${arrived}-` } : {} });
        // A server that knows no ranges sends the whole file.
        let position = response.status === 206 ? arrived : 0;
        for await (const chunk of response.body ?? []) {
          await output.write(chunk, 0, chunk.length, position);
          heard();
          position += chunk.length;
          arrived = Math.max(arrived, position);
          onBytes?.(Math.min(arrived, size));
          if (position > size) return;
        }
        if (position < size) throw new HubFault(`${path} ended early`, { transient: true });
      },
      () => arrived,
    );
  } finally {
    await output.close();
  }
}

export function removeAbandoned(storage: string): void {
  const blobs = join(storage, "blobs");
  mkdirSync(blobs, { recursive: true });
  for (const name of readdirSync(blobs).filter((file) => file.endsWith(PARTIAL))) {
    const changed = statSync(join(blobs, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - changed > ABANDONED_AFTER) rmSync(join(blobs, name), { force: true });
  }
}
