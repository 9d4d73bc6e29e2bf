import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Multipart } from "@fastify/multipart";
import type { Uploaded } from "../jobs/job-table.js";
import { JobSettings } from "../schemas/jobs.js";
import { LIMITS } from "../schemas/limits.js";
import { ServerError } from "../server-error.js";
import { UploadNames } from "./upload-names.js";
import { readFields } from "./validation.js";

const invalid = (message: string): ServerError => new ServerError("REQUEST_INVALID", message);

export const uploadTooLarge = (): ServerError =>
  new ServerError(
    "REQUEST_TOO_LARGE",
    `An upload holds at most ${LIMITS.uploadFiles} files and ${LIMITS.uploadBytes / 2 ** 20} MiB. Use the command line for more.`,
  );

/** The parser and the connection report a broken form with plain errors. Only the disk's are the server's fault. */
export function blameSender(error: Error): never {
  if (error instanceof ServerError || "statusCode" in error || "syscall" in error) throw error;
  throw invalid(`The upload is malformed or cut short (${error.message}). Send it again.`);
}

/** Streams each file of a form into `folder`, under the name of its field. */
export async function receiveUpload(parts: AsyncIterable<Multipart>, folder: string): Promise<Uploaded> {
  const names = new Map(
    ["source", "target", "memory", "dictionary", "termbase", "terms"].map((field) => [field, new UploadNames()]),
  );
  const saved: Record<string, string[][]> = {
    source: [],
    target: [],
    memory: [],
    dictionary: [],
    termbase: [],
    terms: [],
  };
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
    const { fieldname } = part;
    if (part.type === "field") {
      if (part.value === "") continue;
      if (names.has(fieldname)) throw invalid(`"${fieldname}" is text. Send a file: the server reads no path.`);
      fields.set(fieldname, part.value);
    } else if (part.filename === "") {
      // What a browser sends for a file input that was left empty.
      part.file.resume();
    } else {
      const steps = names.get(fieldname)?.place(part.filename ?? "");
      if (!steps) throw invalid(`"${fieldname}" takes no file. Use ${[...names.keys()].join(", ")}.`);
      const path = join(folder, fieldname, ...steps);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await pipeline(part.file, counted, createWriteStream(path, { flags: "wx", mode: 0o600, flush: true }));
      saved[fieldname].push(steps);
    }
  }

  const { memory } = saved;
  const isMemoryAlone = memory.length > 0 && saved.source.length + saved.target.length === 0;
  const [source, target] = ["source", "target"].map((field) => {
    if (saved[field].length > 0 || isMemoryAlone) return saved[field];
    throw invalid(`No ${field} document came. Send one or more files as "${field}".`);
  });
  const [dictionary, termbase, terms] = ["dictionary", "termbase", "terms"].map((field) => {
    if (saved[field].length > 1) throw invalid(`Several files came as "${field}". Send one.`);
    return saved[field][0] && join(field, ...saved[field][0]);
  });
  const { name, ...settings } = readFields(JobSettings, Object.fromEntries(fields));
  return {
    name:
      name?.trim() || (isMemoryAlone ? [memory] : [source, target]).map(([[first]]) => parse(first).name).join(" – "),
    settings,
    documents: { source: source.length, target: target.length },
    memories: memory.map((steps) => join("memory", ...steps)),
    dictionary,
    termbase,
    terms,
  };
}
