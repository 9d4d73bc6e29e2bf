import type { ExtractOptions } from "@phrasalign/aligner";
import { type Command, Option } from "commander";
import { fraction, nonEmpty } from "./option-values.js";

export interface TermFlags {
  exclude?: string;
  minTermhood?: number;
}

/** The options by which `align` and `extract` leave terms out. */
export function addTermOptions(command: Command): Command {
  return command
    .option("--exclude <file>", "leave out these terms: a list, or a glossary", nonEmpty)
    .addOption(
      new Option("--min-termhood <x>", "leave out what is less likely to be a term, from 0 to 1")
        .argParser(fraction)
        .conflicts("terms"),
    );
}

/** An empty list is fine: a list of known terms starts so. */
export function excludedBy({ exclude }: TermFlags): ExtractOptions["exclude"] {
  return exclude === undefined
    ? undefined
    : async (language) => (await import("@phrasalign/glossary")).readTerms(exclude, language);
}
