import type { Corpus } from "@phrasalign/corpus-prep";
import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { printWarning } from "../messages.js";
import { nonEmpty } from "../option-values.js";

const EXAMPLES = `
Examples:
  Which files can be read, and how much text they hold:
    phrasalign check docs/en

  Both corpora, and how much of a dictionary they hold:
    phrasalign check docs/en docs/fr --dictionary known.tsv`;

interface CheckFlags {
  sourceLang?: string;
  targetLang?: string;
  dictionary?: string;
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .summary("report on corpora and a dictionary before a long run")
    .description("Reports the files, sizes and languages of corpora, and how well a dictionary covers them.")
    .argument("<source>", "a folder of documents, or one file", nonEmpty)
    .argument("[target]", "the same in the other language", nonEmpty)
    .option("--source-lang <code>", "language of the source, such as en (default: detected)", nonEmpty)
    .option("--target-lang <code>", "language of the target (default: detected)", nonEmpty)
    .option("--dictionary <file>", "known translations: TSV, CSV, XLSX, TBX, TMX or a MUSE list", nonEmpty)
    .addHelpText("after", EXAMPLES)
    .action(runCheck);
}

async function runCheck(sourcePath: string, targetPath: string | undefined, flags: CheckFlags): Promise<void> {
  if (targetPath === undefined && (flags.dictionary || flags.targetLang)) {
    const option = flags.dictionary ? "--dictionary" : "--target-lang";
    throw new CliError("OPTIONS_CONFLICT", `${option} needs two corpora. Name the target after the source.`);
  }
  const [{ checkLanguages }, { readCorpus }, { formatCheck }] = await Promise.all([
    import("@phrasalign/corpus-prep"),
    import("../read-corpus.js"),
    import("../format-check.js"),
  ]);
  const corpora = [await readCorpus(sourcePath, { language: flags.sourceLang, option: "--source-lang" })];
  if (targetPath) corpora.push(await readCorpus(targetPath, { language: flags.targetLang, option: "--target-lang" }));
  process.stdout.write(formatCheck(corpora, process.stdout));

  const [source, target] = corpora.map(({ corpus }) => corpus);
  const areGiven = flags.sourceLang !== undefined && flags.targetLang !== undefined;
  for (const warning of checkLanguages(source.language, target?.language, areGiven)) printWarning(warning);
  if (flags.dictionary) await reportDictionary(flags.dictionary, source, target);
}

async function reportDictionary(path: string, source: Corpus, target: Corpus): Promise<void> {
  const [{ dictionaryCoverage }, { readSomePairs }, { share }] = await Promise.all([
    import("@phrasalign/aligner"),
    import("@phrasalign/glossary"),
    import("../format-check.js"),
  ]);
  const pairs = await readSomePairs(path, { source: source.language, target: target.language });
  const { covered, reversed } = dictionaryCoverage(pairs, source.vocabulary, target.vocabulary);
  // The counts of a large dictionary are estimates, which may pass its size.
  const ofAll = (count: number): string => share(Math.min(count, pairs.length), pairs.length);
  process.stdout.write(`\nDictionary entries with both sides in the corpora: ${ofAll(covered)}\n`);
  if (reversed > covered) {
    printWarning(`${path}: looks reversed, since ${ofAll(reversed)} fit the other way round. Swap its columns.`);
  } else if (covered === 0) {
    printWarning(`${path}: the corpora hold none of its entries. Check that it is for their two languages.`);
  }
}
