import { dirname, sep } from "node:path";
import type { Multipart } from "@fastify/multipart";
import { ImportSettings } from "../schemas/termbase.js";
import { failureOf, ServerError } from "../server-error.js";
import { readFields } from "./validation.js";
import { withUploadedFiles } from "./with-uploaded-files.js";

/** Keeps an uploaded termbase for as long as `use` takes. A fault in the file is the sender's. */
export function withUploadedTermbase<Value>(
  parts: AsyncIterable<Multipart>,
  use: (path: string, by?: string) => Promise<Value>,
): Promise<Value> {
  return withUploadedFiles(parts, ["termbase"], async ({ paths: { termbase }, fields }) => {
    if (termbase.length !== 1) throw new ServerError("REQUEST_INVALID", 'Send one file, as "termbase".');
    const folder = dirname(termbase[0]) + sep;
    return use(termbase[0], readFields(ImportSettings, fields).by).catch((thrown: unknown) => {
      const { message } = failureOf(thrown);
      throw message.includes(folder) ? new ServerError("REQUEST_INVALID", message.replaceAll(folder, "")) : thrown;
    });
  });
}
