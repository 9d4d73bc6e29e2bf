import { createWriteStream } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Multipart } from "@fastify/multipart";
import { uploadTooLarge } from "../jobs/job-folder.js";
import { UploadNames } from "../jobs/upload-names.js";
import { LIMITS } from "../schemas/limits.js";
import { ServerError } from "../server-error.js";
import { blameSender } from "./receive-upload.js";

export interface UploadedFiles<Field extends string> {
  /** It has a folder for each field that brought a file. */
  readonly folder: string;
  readonly paths: Record<Field, string[]>;
  /** The text fields that are not empty. */
  readonly fields: Record<string, unknown>;
}

async function receive<Field extends string>(
  parts: AsyncIterable<Multipart>,
  fileFields: readonly Field[],
  folder: string,
): Promise<UploadedFiles<Field>> {
  const paths = Object.fromEntries(fileFields.map((field) => [field, [] as string[]])) as Record<Field, string[]>;
  const names = new Map<string, UploadNames>(fileFields.map((field) => [field, new UploadNames()]));
  const fields = new Map<string, unknown>();
  let bytes = 0;
  for await (const part of parts) {
    const { fieldname } = part;
    if (part.type === "field") {
      if (part.value === "") continue;
      if (names.has(fieldname)) throw new ServerError("REQUEST_INVALID", `"${fieldname}" is text. Send a file.`);
      fields.set(fieldname, part.value);
    } else if (part.filename === "") {
      // What a browser sends for a file input that was left empty.
      part.file.resume();
    } else {
      const steps = names.get(fieldname)?.place(part.filename ?? "");
      if (!steps)
        throw new ServerError("REQUEST_INVALID", `"${fieldname}" takes no file. Use ${fileFields.join(", ")}.`);
      const path = join(folder, fieldname, ...steps);
      await mkdir(dirname(path), { recursive: true });
      const file = createWriteStream(path, { flags: "wx", mode: 0o600 });
      await pipeline(part.file, file);
      bytes += file.bytesWritten;
      if (part.file.truncated || bytes > LIMITS.uploadBytes) throw uploadTooLarge();
      paths[fieldname as Field].push(path);
    }
  }
  return { folder, paths, fields: Object.fromEntries(fields) };
}

/** Keeps the files of a form in a private folder for as long as `use` takes. */
export async function withUploadedFiles<Field extends string, Value>(
  parts: AsyncIterable<Multipart>,
  fileFields: readonly Field[],
  use: (upload: UploadedFiles<Field>) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "phrasalign-upload-"));
  try {
    return await use(await receive(parts, fileFields, folder).catch(blameSender));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
