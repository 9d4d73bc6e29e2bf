import type { Command } from "commander";
import { counted, printNote } from "../messages.js";
import { countOrAll, nonEmpty, wholeNumber } from "../option-values.js";
import { addCacheOptions, type RunningFlags, running } from "../running-options.js";
import { addTermOptions, excludedBy, type TermFlags } from "../term-options.js";

const EXAMPLES = `
Examples:
  The 50 best terms of a folder:
    phrasalign extract docs/en --top 50

  All the likely terms that your glossary lacks:
    phrasalign extract docs/fr --exclude glossary.tbx --min-termhood 0.5 --top all --out terms.csv`;

const DEFAULT_TOP = 1000;

interface ExtractFlags extends RunningFlags, TermFlags {
  prior?: string;
  lang?: string;
  top?: number;
  maxWords?: number;
  verbPhrases?: boolean;
  general?: string;
  tagger?: string;
  out?: string;
}

export function addExtract(program: Command): void {
  const command = program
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
    .option("--prior <model|folder|none>", "pretrained multilingual model, as for align", nonEmpty);
  addCacheOptions(addTermOptions(command))
    .option("--out <file>", "write here, as .tsv, .csv or .jsonl (default: standard output)", nonEmpty)
    .addHelpText("after", EXAMPLES)
    .action(runExtract);
}

async function runExtract(corpus: string, flags: ExtractFlags): Promise<void> {
  const [{ writeWhole }, { checkOutputs }, { termFormat }] = await Promise.all([
    import("@phrasalign/glossary"),
    import("../check-outputs.js"),
    import("../format-terms.js"),
  ]);
  const { lang: language, top: limit = DEFAULT_TOP, ...given } = flags;
  const out = flags.out === "-" ? undefined : flags.out;
  const format = termFormat(out);
  const corpora = { "the corpus": corpus, "the general corpus": flags.general };
  checkOutputs({ "--out": out }, { ...corpora, "the tagger": flags.tagger, "the excluded terms": flags.exclude });

  const { terms } = await running(flags, corpora, async (settings) =>
    (await import("@phrasalign/aligner")).extract({
      ...given,
      ...settings,
      corpus,
      language,
      limit,
      exclude: excludedBy(flags),
    }),
  );

  if (out === undefined) {
    process.stdout.write(format(terms));
    return;
  }
  await writeWhole(out, format(terms));
  if (!flags.quiet) printNote(`Wrote ${counted(terms.length, "term")} to ${out}`);
}
