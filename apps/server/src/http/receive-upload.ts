import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Multipart } from "@fastify/multipart";
import { type Arrival, uploadTooLarge } from "../jobs/job-folder.js";
import { UploadNames } from "../jobs/upload-names.js";
import type { JobFile } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { holdsOneFile, KINDS, readSlot } from "../schemas/slots.js";
import { ServerError } from "../server-error.js";

const invalid = (message: string): ServerError => new ServerError("REQUEST_INVALID", message);

/** The parser and the connection report a broken form with plain errors. Only the disk's are the server's fault. */
export function blameSender(error: Error): never {
  if (error instanceof ServerError || "statusCode" in error || "syscall" in error) throw error;
  throw invalid(`The upload is malformed or cut short (${error.message}). Send it again.`);
}

/** Streams each file of a form into `folder`, under the name of its field. */
export async function receiveUpload(
  parts: AsyncIterable<Multipart>,
  folder: string,
): Promise<Arrival & { fields: Record<string, unknown> }> {
  const names = new Map<string, UploadNames>();
  const files: JobFile[] = [];
  const fields = new Map<string, unknown>();
  let bytes = 0;

  async function* counted(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > LIMITS.uploadBytes) throw uploadTooLarge();
      yield chunk;
    }
  }

  for await (const part of parts) {
    const slot = part.fieldname;
    if (part.type === "field") {
      if (part.value === "") continue;
      if (readSlot(slot)) throw invalid(`"${slot}" is text. Send a file: the server reads no path.`);
      fields.set(slot, part.value);
    } else if (part.filename === "") {
      // What a browser sends for a file input that was left empty.
      part.file.resume();
    } else {
      if (!readSlot(slot)) throw invalid(`"${slot}" takes no file. Send files as ${KINDS.join(", ")}.`);
      if (holdsOneFile(slot) && names.has(slot)) throw invalid(`Several files came as "${slot}". Send one.`);
      const known = names.get(slot) ?? new UploadNames();
      names.set(slot, known);
      const path = known.place(part.filename ?? "").join("/");
      const [saved, before] = [join(folder, slot, path), bytes];
      await mkdir(dirname(saved), { recursive: true, mode: 0o700 });
      await pipeline(part.file, counted, createWriteStream(saved, { flags: "wx", mode: 0o600, flush: true }));
      files.push({ slot, path, bytes: bytes - before });
    }
  }
  return { folder, files, fields: Object.fromEntries(fields) };
}
