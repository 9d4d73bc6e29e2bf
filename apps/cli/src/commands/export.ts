import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { counted, printNote } from "../messages.js";
import { fraction, nonEmpty, wholeNumber } from "../option-values.js";
import { addOutputOptions, addPairOption, type OutputOptions } from "../output-options.js";

const VECTOR_FORMAT = "word2vec";
const VECTOR_EXTENSION = /\.vec(\.gz)?$/i;

const EXAMPLES = `
Examples:
  The surest pairs, for a termbase:
    phrasalign export wind.db --top 1 --min-score 0.5 --out glossary.tbx

  What you accepted in the review page:
    phrasalign export wind.db --accepted --out approved.xlsx

  A row for each concept, and a column for each language:
    phrasalign export wind.db --accepted --concepts --out terms.xlsx

  A glossary for DeepL:
    phrasalign export wind.db --format deepl --out deepl.tsv

  The vectors of both languages' phrases:
    phrasalign export wind.db --out phrases.vec`;

interface ExportFlags extends OutputOptions {
  top?: number;
  minScore?: number;
  accepted?: boolean;
  new?: boolean;
  concepts?: boolean;
  languages?: string[];
  pair?: string;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .summary("write a saved model's glossary or vectors")
    .description("Writes the glossary of a saved model in any format, or its phrase vectors.")
    .argument("<model>", "a file saved by `phrasalign align --model`", nonEmpty)
    .option("--top <n>", "at most this many translations for each term", wholeNumber(1))
    .option("--min-score <x>", "drop translations that score less, from 0 to 1", fraction)
    .option("--accepted", "only the pairs that a reviewer accepted")
    .option("--new", "only the terms that the latest alignment added")
    .option("--concepts", "a row for each concept, and a column for each language")
    .option("--languages <list>", "concepts in these languages alone, such as en,fr,de", (list) =>
      list.split(",").map((tag) => nonEmpty(tag.trim())),
    );
  addOutputOptions(addPairOption(command), [VECTOR_FORMAT]).addHelpText("after", EXAMPLES).action(runExport);
}

async function runExport(path: string, flags: ExportFlags): Promise<void> {
  const { checkOutputs } = await import("../check-outputs.js");
  const out = flags.out === "-" ? undefined : flags.out;
  checkOutputs({ "--out": out }, { "the model": path });
  const wantsVectors = flags.format ? flags.format.toLowerCase() === VECTOR_FORMAT : VECTOR_EXTENSION.test(out ?? "");
  await (wantsVectors ? exportVectors(path, { ...flags, out }) : exportGlossary(path, flags));
}

async function exportGlossary(path: string, flags: ExportFlags): Promise<void> {
  const [{ listPairs, pairName }, { loadExport }, { chooseOutput, deliverGlossary, deliverTermbase }] =
    await Promise.all([
      import("@phrasalign/aligner/query"),
      import("@phrasalign/aligner/review"),
      import("../output.js"),
    ]);
  const output = chooseOutput(flags);
  const found = loadExport(path, { ...flags, format: output.format, onlyNew: flags.new });
  const isEmpty = ("termbase" in found ? found.termbase.concepts : found.bilingual.glossary).length === 0;
  if (flags.accepted && !flags.new && isEmpty) {
    throw new CliError("INPUT_INVALID", `${path}: no pair has been accepted. Review it with "phrasalign serve".`);
  }
  if ("termbase" in found) return deliverTermbase(found, output);
  await deliverGlossary(found.bilingual, output);
  const others = flags.pair === undefined ? listPairs(path).slice(0, -1).map(pairName) : [];
  if (others.length > 0)
    printNote(`The model also holds ${others.join(", ")}. Give --pair for one, or --concepts for all.`);
}

async function exportVectors(
  path: string,
  { out, top, minScore, accepted, pair, ...flags }: ExportFlags,
): Promise<void> {
  if (flags.new || flags.concepts || flags.languages) {
    throw new CliError(
      "OPTIONS_CONFLICT",
      "--new, --concepts and --languages choose terms, not vectors. Leave them out.",
    );
  }
  if (!out) throw new CliError("OUTPUT_NEEDS_FILE", "vectors are written to a file. Give --out phrases.vec.");
  if (top !== undefined || minScore !== undefined || accepted) {
    throw new CliError(
      "OPTIONS_CONFLICT",
      "--accepted, --top and --min-score choose translations, not vectors. Leave them out.",
    );
  }
  const [{ phraseVectors }, { writeVectors }] = await Promise.all([
    import("@phrasalign/aligner"),
    import("@phrasalign/distributional"),
  ]);
  const { phrases, vectors } = phraseVectors(path, { pair });
  // Two languages may spell a phrase alike.
  const words = phrases.map(({ text, language }) => `${language}/${text}`);
  await writeVectors(out, { words, vectors }, "text");
  printNote(`Wrote ${counted(words.length, "vector")} to ${out}`);
}
