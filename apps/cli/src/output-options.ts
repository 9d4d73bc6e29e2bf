import type { Command } from "commander";
import { nonEmpty } from "./option-values.js";

export interface OutputOptions {
  out?: string;
  format?: string;
}

/** Spelled out here, so that help loads no package. */
const GLOSSARY_FORMATS = ["tsv", "csv", "xlsx", "jsonl", "tbx2", "tbx3", "tmx", "xliff", "deepl", "moses"];

export const addPairOption = (command: Command): Command =>
  command.option("--pair <pair>", "which language pair, as en-fr or fr (default: the one aligned last)", nonEmpty);

export function addOutputOptions(command: Command, otherFormats: readonly string[] = []): Command {
  const formats = [...GLOSSARY_FORMATS, ...otherFormats].join(", ");
  return command
    .option("--out <file>", "write here, in the format of the extension (default: standard output)", nonEmpty)
    .option("--format <name>", `${formats} (default: a table on a terminal, else tsv)`, nonEmpty);
}
