import { type Command, Option } from "commander";
import { printNote } from "../messages.js";
import { countOrAll, nonEmpty, wholeNumber } from "../option-values.js";
import { createProgress } from "../progress.js";
import { addRankingOptions, type RankingOptions } from "../ranking-options.js";

const EXAMPLES = `
Examples:
  The best terms of docs/en, with their translations in docs/fr:
    phrasalign align docs/en docs/fr --out glossary.csv

  Your own terms, helped by the translations that you already know:
    phrasalign align docs/en docs/fr --terms terms.txt --dictionary known.tsv

  Keep the model, to ask for more terms later:
    phrasalign align docs/en docs/fr --model wind.db`;

interface AlignFlags extends RankingOptions {
  sourceLang?: string;
  targetLang?: string;
  dictionary?: string;
  terms?: string;
  limit?: number;
  model?: string;
  method?: string;
  retrieval?: "nearest" | "csls";
  prior?: string;
  cache?: string | false;
  threads?: number;
  seed?: number;
  quiet?: boolean;
}

export function addAlign(program: Command): void {
  const command = program
    .command("align")
    .summary("find a glossary in two corpora")
    .description("Finds terms in the source corpus, and their translations in the target corpus.")
    .argument("<source>", "a folder of documents, or one file", nonEmpty)
    .argument("<target>", "the same in the other language", nonEmpty)
    .optionsGroup("Input:")
    .option("--source-lang <code>", "language of the source, such as en (default: detected)", nonEmpty)
    .option("--target-lang <code>", "language of the target (default: detected)", nonEmpty)
    .option("--dictionary <file>", "known translations: TSV, CSV, XLSX, TBX, TMX or a MUSE list", nonEmpty)
    .option("--terms <file>", "translate these terms, one a line", nonEmpty)
    .addOption(
      new Option("--limit <n|all>", "without --terms, how many of the source's best terms (default: 1000)")
        .argParser(countOrAll)
        .conflicts("terms"),
    )
    .optionsGroup("Output:");
  addRankingOptions(command)
    .option("--model <file>", "also save the model, for `query` and `export`", nonEmpty)
    .option("-q, --quiet", "print no progress or notes, only warnings")
    .optionsGroup("Running:")
    .option("--method <name>", "ranking method (default: fused)", nonEmpty)
    .addOption(new Option("--retrieval <name>", "how vectors are compared").choices(["nearest", "csls"]))
    .option(
      "--prior <model|folder|none>",
      "pretrained multilingual model, by name or folder (default: downloaded once)",
      nonEmpty,
    )
    .option("--cache <folder>", "where finished stages are kept (default: your user cache folder)", nonEmpty)
    .option("--no-cache", "neither read nor write the cache")
    .option("--threads <n>", "threads to use (default: by the cores)", wholeNumber(1, 256))
    .option("--seed <n>", "seed of the random numbers (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .addHelpText("after", EXAMPLES)
    .action(runAlign);
}

async function runAlign(source: string, target: string, flags: AlignFlags): Promise<void> {
  const [{ checkCache, checkOutputs }, { readSomePairs, readSomeTerms }, { chooseOutput, deliverGlossary }] =
    await Promise.all([import("../check-outputs.js"), import("../read-inputs.js"), import("../output.js")]);

  const output = chooseOutput(flags);
  const cache = await cacheFolder(flags.cache);
  const corpora = { "the source corpus": source, "the target corpus": target };
  const inputs = { ...corpora, "the dictionary": flags.dictionary, "the list of terms": flags.terms };
  checkOutputs({ "--out": output.path, "--model": flags.model }, inputs);
  if (cache) checkCache(cache, corpora);
  const { dictionary, terms } = flags;

  const { align } = await import("@phrasalign/aligner");
  const progress = await createProgress(flags.quiet ?? false);
  const alignment = await align({
    source,
    target,
    sourceLanguage: flags.sourceLang,
    targetLanguage: flags.targetLang,
    dictionary: dictionary ? (languages) => readSomePairs(dictionary, languages) : undefined,
    terms: terms ? (languages) => readSomeTerms(terms, languages.source) : undefined,
    top: flags.top,
    limit: flags.limit,
    maxWords: flags.maxWords,
    minScore: flags.minScore,
    explain: flags.explain,
    method: flags.method,
    retrieval: flags.retrieval,
    prior: flags.prior,
    cache,
    model: flags.model,
    threads: flags.threads,
    seed: flags.seed,
    onEvent: progress.onEvent,
  }).finally(progress.close);

  await deliverGlossary(alignment, output, { quiet: flags.quiet, asked: terms !== undefined });
  if (flags.model && !flags.quiet) printNote(`Saved the model to ${flags.model}`);
}

async function cacheFolder(flag: string | false | undefined): Promise<string | undefined> {
  if (flag === false) return undefined;
  return flag ?? (await import("env-paths")).default("phrasalign", { suffix: "" }).cache;
}
