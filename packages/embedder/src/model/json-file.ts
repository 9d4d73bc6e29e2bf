import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { z } from "zod";
import { readingModel } from "./encoder-error.js";

export type Zod = typeof z;
/** The form of some JSON. It is handed the library, which is slow to import and so is loaded on first use. */
export type Schema<Value> = (zod: Zod) => z.ZodType<Value>;

/** Parses JSON of a known form. Throws an error that names the first field at fault. */
export function parseJson<Value>(text: string, schema: Schema<Value>): Value {
  const { success, data, error } = schema(createRequire(import.meta.url)("zod")).safeParse(JSON.parse(text));
  if (success) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`${path.join(".") || "the content"} is not supported (${message})`);
}

/** Reads a model's JSON file. Throws `PRIOR_INVALID` if it is absent, damaged or of another form. */
export function readJson<Value>(path: string, schema: Schema<Value>): Value {
  return readingModel(path, () => parseJson(readFileSync(path, "utf8"), schema));
}
