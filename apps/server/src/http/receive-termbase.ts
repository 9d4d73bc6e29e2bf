import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Multipart } from "@fastify/multipart";
import { ImportSettings } from "../schemas/termbase.js";
import { failureOf, ServerError } from "../server-error.js";
import { blameSender, uploadTooLarge } from "./receive-upload.js";
import { UploadNames } from "./upload-names.js";
import { readFields } from "./validation.js";

const oneFile = (): ServerError => new ServerError("REQUEST_INVALID", 'Send one file, as "termbase".');

async function receive(parts: AsyncIterable<Multipart>, folder: string): Promise<{ path: string; by?: string }> {
  const fields = new Map<string, unknown>();
  let path: string | undefined;
  for await (const part of parts) {
    if (part.type === "field") {
      if (part.value !== "") fields.set(part.fieldname, part.value);
      continue;
    }
    if (path || part.fieldname !== "termbase") throw oneFile();
    path = join(folder, ...new UploadNames().place(part.filename ?? "").slice(-1));
    await pipeline(part.file, createWriteStream(path, { flags: "wx", mode: 0o600 }));
    if (part.file.truncated) throw uploadTooLarge();
  }
  if (!path) throw oneFile();
  return { path, ...readFields(ImportSettings, Object.fromEntries(fields)) };
}

/** Keeps an uploaded termbase in a private folder for as long as `use` takes. A fault in the file is the sender's. */
export async function withUploadedTermbase<Value>(
  parts: AsyncIterable<Multipart>,
  use: (path: string, by?: string) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "phrasalign-import-"));
  try {
    const { path, by } = await receive(parts, folder).catch(blameSender);
    return await use(path, by).catch((thrown: unknown) => {
      const { message } = failureOf(thrown);
      throw message.includes(folder)
        ? new ServerError("REQUEST_INVALID", message.replaceAll(folder + sep, ""))
        : thrown;
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
