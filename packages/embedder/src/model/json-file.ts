import { readFileSync } from "node:fs";
import type { ZodType } from "zod";
import { readingModel } from "./encoder-error.js";

/** Parses JSON of a known form. Throws an error that names the first field at fault. */
export function parseJson<Value>(text: string, schema: ZodType<Value>): Value {
  const { success, data, error } = schema.safeParse(JSON.parse(text));
  if (success) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`${path.join(".") || "the content"} is not supported (${message})`);
}

/** Reads a model's JSON file. Throws `PRIOR_INVALID` if it is absent, damaged or of another form. */
export function readJson<Value>(path: string, schema: ZodType<Value>): Value {
  return readingModel(path, () => parseJson(readFileSync(path, "utf8"), schema));
}
