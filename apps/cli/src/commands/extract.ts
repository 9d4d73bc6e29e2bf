import type { Command } from "commander";
import { counted, printNote } from "../messages.js";
import { countOrAll, nonEmpty, wholeNumber } from "../option-values.js";

const EXAMPLES = `
Examples:
  The 50 best terms of a folder:
    phrasalign extract docs/en --top 50

  Every candidate, with everyday words ranked lower:
    phrasalign extract docs/fr --general news/fr --top all --out terms.csv`;

const DEFAULT_TOP = 1000;

interface ExtractFlags {
  lang?: string;
  top?: number;
  maxWords?: number;
  verbPhrases?: boolean;
  general?: string;
  tagger?: string;
  out?: string;
}

export function addExtract(program: Command): void {
  program
    .command("extract")
    .summary("list the terms of one corpus")
    .description("Lists the terms of a corpus, best first.")
    .argument("<corpus>", "a folder of documents, or one file", nonEmpty)
    .option("--lang <code>", "language of the corpus, such as en (default: detected)", nonEmpty)
    .option("--top <n|all>", `how many terms (default: ${DEFAULT_TOP})`, countOrAll)
    .option("--max-words <n>", "longest phrase, in words (default: 7)", wholeNumber(1, 20))
    .option("--verb-phrases", "also list verbs with their objects")
    .option(
      "--general <corpus>",
      "general text in the same language; words that are as common there rank lower",
      nonEmpty,
    )
    .option("--tagger <file>", "tagger weights that you trained", nonEmpty)
    .option("--out <file>", "write here, as .tsv, .csv or .jsonl (default: standard output)", nonEmpty)
    .addHelpText("after", EXAMPLES)
    .action(runExtract);
}

async function runExtract(path: string, flags: ExtractFlags): Promise<void> {
  const [{ extractCandidates, languageName }, { writeWhole }, { checkOutputs }, { termFormat }, { readCorpus }] =
    await Promise.all([
      import("@phrasalign/corpus-prep"),
      import("@phrasalign/glossary"),
      import("../check-outputs.js"),
      import("../format-terms.js"),
      import("../read-corpus.js"),
    ]);
  const { lang, top = DEFAULT_TOP, maxWords, verbPhrases, tagger } = flags;
  const out = flags.out === "-" ? undefined : flags.out;
  const format = termFormat(out);
  checkOutputs({ "--out": out }, { "the corpus": path, "the general corpus": flags.general, "the tagger": tagger });

  const { corpus } = await readCorpus(path, { language: lang, option: "--lang", tagger });
  const { language } = corpus;
  if (lang === undefined) printNote(`The corpus is in ${languageName(language)}.`);
  const general = flags.general
    ? await readCorpus(flags.general, { language, option: "--general", tagger })
    : undefined;
  const terms = extractCandidates(corpus, { maxWords, verbPhrases, general: general?.corpus.vocabulary }).slice(0, top);

  if (out === undefined) {
    process.stdout.write(format(terms));
    return;
  }
  await writeWhole(out, format(terms));
  printNote(`Wrote ${counted(terms.length, "term")} to ${out}`);
}
