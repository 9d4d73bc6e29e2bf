import type { VectorFile } from "@phrasalign/distributional";
import { CliError } from "./cli-error.js";
import { printWarning } from "./messages.js";

/** The first `limit` words of any tool's vector file. Rows that are passed over are named in a warning. */
export async function readSomeVectors(path: string, limit?: number): Promise<VectorFile> {
  const file = await (await import("@phrasalign/distributional")).readVectors(path, { limit });
  for (const warning of file.warnings) printWarning(warning);
  if (file.words.length > 0) return file;
  throw new CliError("EMPTY_INPUT", `${path}: no vectors found. Check the file.`);
}
