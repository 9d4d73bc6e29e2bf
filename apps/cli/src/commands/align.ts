import type { MethodOptions } from "@phrasalign/aligner";
import { type Command, Option } from "commander";
import type { NamedPaths } from "../check-outputs.js";
import { printNote } from "../messages.js";
import { addMethodOptions } from "../method-options.js";
import { countOrAll, nonEmpty } from "../option-values.js";
import { addQueueOptions, type QueueFlags } from "../queue-options.js";
import { addRankingOptions, type RankingOptions } from "../ranking-options.js";
import { addRunningOptions, type RunningFlags, running } from "../running-options.js";
import { addTermOptions, excludedBy, type TermFlags } from "../term-options.js";

const EXAMPLES = `
Examples:
  The best terms of docs/en, with their translations in docs/fr:
    phrasalign align docs/en docs/fr --out glossary.csv

  Your own terms, helped by the translations that you already know:
    phrasalign align docs/en docs/fr --terms terms.txt --dictionary known.tsv

  The terms of a translation memory, alone or beside the folders:
    phrasalign align --memory project.tmx --out glossary.csv

  Keep the model, to ask for more terms later:
    phrasalign align docs/en docs/fr --model wind.db

  A published method, with general text:
    phrasalign align docs/en docs/fr --method cmwep --dictionary known.tsv \\
      --source-general news/en --target-general news/fr`;

export interface AlignFlags extends RankingOptions, RunningFlags, QueueFlags, MethodOptions, TermFlags {
  sourceTagger?: string;
  targetTagger?: string;
  sourceLang?: string;
  targetLang?: string;
  memory?: string[];
  dictionary?: string;
  termbase?: string;
  terms?: string;
  limit?: number;
  model?: string;
  method?: string;
  prior?: string;
}

/** What is read beside the corpora. */
export function addSideOptions(command: Command): Command {
  return command
    .option("--source-lang <code>", "language of the source, such as en (default: detected)", nonEmpty)
    .option("--target-lang <code>", "language of the target (default: detected)", nonEmpty)
    .option("--dictionary <file>", "known translations: TSV, CSV, XLSX, TBX, TMX, XLIFF, PO or a MUSE list", nonEmpty)
    .option("--source-general <path>", "for a published method: general text or a vector file", nonEmpty)
    .option("--target-general <path>", "the same for the target", nonEmpty)
    .option("--source-tagger <file>", "tagger weights that you trained", nonEmpty)
    .option("--target-tagger <file>", "the same for the target", nonEmpty)
    .option("--source-tokens <file>", "any model's vector for each token, as JSON Lines, for an encoder", nonEmpty)
    .option("--target-tokens <file>", "the same for the target", nonEmpty);
}

/** The paths that no output may overwrite. The cache may not lie inside one of the `corpora`. */
export function inputsOf(
  source: string | undefined,
  target: string | undefined,
  flags: AlignFlags,
): { corpora: NamedPaths; inputs: NamedPaths } {
  const corpora = {
    "the source corpus": source,
    "the target corpus": target,
    "the source's general data": flags.sourceGeneral,
    "the target's general data": flags.targetGeneral,
  };
  const taggers = { "the source tagger": flags.sourceTagger, "the target tagger": flags.targetTagger };
  const tokens = { "the source's token vectors": flags.sourceTokens, "the target's token vectors": flags.targetTokens };
  const lists = {
    "the dictionary": flags.dictionary,
    "the termbase": flags.termbase,
    "the list of terms": flags.terms,
    "the excluded terms": flags.exclude,
  };
  const memories = Object.fromEntries((flags.memory ?? []).map((path) => [`the memory ${path}`, path]));
  return { corpora, inputs: { ...corpora, ...memories, ...taggers, ...tokens, ...lists } };
}

export function addAlign(program: Command): void {
  const command = program
    .command("align")
    .summary("find a glossary in two corpora")
    .description("Finds terms in the source corpus, and their translations in the target corpus.")
    .argument("[source]", "a folder of documents, or one file", nonEmpty)
    .argument("[target]", "the same in the other language", nonEmpty);
  addSideOptions(command.optionsGroup("Input:"))
    .option(
      "--memory <file>",
      "translated segments: TMX, XLIFF, PO or a table of two columns; repeatable",
      (path, earlier: string[] = []) => [...earlier, nonEmpty(path)],
    )
    .option("--termbase <file>", "your approved terms: they rule, and pass through whole", nonEmpty)
    .option("--terms <file>", "translate these terms, one a line", nonEmpty)
    .addOption(
      new Option("--limit <n|all>", "without --terms, how many of the source's best terms (default: 1000)")
        .argParser(countOrAll)
        .conflicts("terms"),
    );
  addTermOptions(command).optionsGroup("Output:");
  addRankingOptions(command).option("--model <file>", "also save the model, for `query` and `export`", nonEmpty);
  addMethodOptions(command.optionsGroup("Method:"));
  addQueueOptions(addRunningOptions(command.optionsGroup("Running:")))
    .addHelpText("after", EXAMPLES)
    .action(runAlign);
}

async function runAlign(
  source: string | undefined,
  target: string | undefined,
  flags: AlignFlags,
  command: Command,
): Promise<void> {
  if (target === undefined && (source !== undefined || !flags.memory)) {
    const missing = source === undefined ? "source" : "target";
    command.error(`error: missing required argument '${missing}'`, { code: "commander.missingArgument" });
  }
  const [
    { checkOutputs },
    { readSomePairs, readSomeTerms, readTermbase },
    { chooseOutput, deliverGlossary, deliverTermbase },
  ] = await Promise.all([import("../check-outputs.js"), import("@phrasalign/glossary"), import("../output.js")]);
  const { dictionary, termbase, terms, sourceLang, targetLang } = flags;
  const output = chooseOutput(flags);
  const { corpora, inputs } = inputsOf(source, target, flags);
  checkOutputs({ "--out": output.path, "--model": flags.model }, inputs);

  if (flags.queue !== undefined) {
    // An exit, unlike death by a signal, takes the run's files out of the shared folder.
    process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
  }
  const alignment = await running(flags, corpora, async (settings) =>
    (await import("@phrasalign/aligner")).align({
      ...flags,
      ...settings,
      source,
      target,
      memories: flags.memory,
      sourceLanguage: sourceLang,
      targetLanguage: targetLang,
      dictionary: dictionary ? (languages) => readSomePairs(dictionary, languages) : undefined,
      termbase: termbase ? (languages) => readTermbase(termbase, languages) : undefined,
      terms: terms ? (languages) => readSomeTerms(terms, languages.source) : undefined,
      exclude: excludedBy(flags),
    }),
  );
  const { holdsConcepts, withProposals } = await import("@phrasalign/aligner");
  await (alignment.termbase && holdsConcepts(output.format)
    ? deliverTermbase({ termbase: withProposals(alignment.termbase, [alignment]) }, output, flags.quiet)
    : deliverGlossary(alignment, output, { ...flags, asked: terms !== undefined }));
  if (flags.model && !flags.quiet) printNote(`Saved the model to ${flags.model}`);
}
