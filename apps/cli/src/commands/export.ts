import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { counted, printNote } from "../messages.js";
import { fraction, nonEmpty, wholeNumber } from "../option-values.js";
import { addOutputOptions, type OutputOptions } from "../output-options.js";

const VECTOR_FORMAT = "word2vec";
const VECTOR_EXTENSION = /\.vec(\.gz)?$/i;

const EXAMPLES = `
Examples:
  The surest pairs, for a termbase:
    phrasalign export wind.db --top 1 --min-score 0.5 --out glossary.tbx

  What you accepted in the review page:
    phrasalign export wind.db --accepted --out approved.xlsx

  A glossary for DeepL:
    phrasalign export wind.db --format deepl --out deepl.tsv

  The vectors of both languages' phrases:
    phrasalign export wind.db --out phrases.vec`;

interface ExportFlags extends OutputOptions {
  top?: number;
  minScore?: number;
  accepted?: boolean;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .summary("write a saved model's glossary or vectors")
    .description("Writes the glossary of a saved model in any format, or its phrase vectors.")
    .argument("<model>", "a file saved by `phrasalign align --model`", nonEmpty)
    .option("--top <n>", "at most this many translations for each term", wholeNumber(1))
    .option("--min-score <x>", "drop translations that score less, from 0 to 1", fraction)
    .option("--accepted", "only the pairs that a reviewer accepted");
  addOutputOptions(command, [VECTOR_FORMAT]).addHelpText("after", EXAMPLES).action(runExport);
}

async function runExport(path: string, flags: ExportFlags): Promise<void> {
  const { checkOutputs } = await import("../check-outputs.js");
  const out = flags.out === "-" ? undefined : flags.out;
  checkOutputs({ "--out": out }, { "the model": path });
  const wantsVectors = flags.format ? flags.format.toLowerCase() === VECTOR_FORMAT : VECTOR_EXTENSION.test(out ?? "");
  await (wantsVectors ? exportVectors(path, { ...flags, out }) : exportGlossary(path, flags));
}

async function exportGlossary(path: string, flags: ExportFlags): Promise<void> {
  const [{ loadGlossary }, { selectTranslations }, { chooseOutput, deliverGlossary }] = await Promise.all([
    import("@phrasalign/aligner"),
    import("@phrasalign/glossary"),
    import("../output.js"),
  ]);
  const output = chooseOutput(flags);
  const saved = loadGlossary(path);
  // A term whose translations were all filtered out is not one that went unanswered.
  const unanswered = new Set(saved.glossary.flatMap(({ source, translations }) => (translations.length ? [] : source)));
  const glossary = selectTranslations(saved.glossary, flags).filter(
    ({ source, translations }) => translations.length > 0 || unanswered.has(source),
  );
  if (flags.accepted && !saved.glossary.some(({ translations }) => translations[0]?.status === "accepted")) {
    throw new CliError("INPUT_INVALID", `${path}: no pair has been accepted. Review it with "phrasalign serve".`);
  }
  await deliverGlossary({ ...saved, glossary }, output);
}

async function exportVectors(path: string, { out, top, minScore, accepted }: ExportFlags): Promise<void> {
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
  const { phrases, vectors } = phraseVectors(path);
  // Two languages may spell a phrase alike.
  const words = phrases.map(({ text, language }) => `${language}/${text}`);
  await writeVectors(out, { words, vectors }, "text");
  printNote(`Wrote ${counted(words.length, "vector")} to ${out}`);
}
