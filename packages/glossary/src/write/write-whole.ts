import { appendFile, writeFile } from "node:fs/promises";
import { GlossaryError } from "../glossary-error.js";
import { findDestination } from "./destination.js";

/** Replaces a file whole or not at all, keeping links to it and its permissions. Devices and pipes are written to. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const destination = findDestination(path);
  try {
    if (destination.kind === "stream") {
      await new Promise<void>((done, fail) =>
        destination.stream.write(data, (error) => (error ? fail(error) : done())),
      );
    } else if (destination.kind === "device") {
      await appendFile(destination.path, data);
    } else {
      const { default: writeFileAtomic } = await import("write-file-atomic");
      // The library's own single write() takes a short write on a full disk for success; writeFile reports it.
      await writeFileAtomic(destination.path, "", { tmpfileCreated: (temporary) => writeFile(temporary, data) });
    }
  } catch (cause) {
    throw GlossaryError.fromSystem("FILE_UNWRITABLE", path, cause);
  }
}
