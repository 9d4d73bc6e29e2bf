import type { MethodOptions } from "@phrasalign/aligner";
import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { addCorpusOptions, type CorpusFlags } from "../corpus-options.js";
import { addEncoderOptions, ENCODERS } from "../method-options.js";
import { nonEmpty } from "../option-values.js";
import { addRankingOptions, type RankingOptions } from "../ranking-options.js";
import { running } from "../running-options.js";

const EXAMPLES = `
Examples:
  The likeliest synonyms of two terms:
    phrasalign synonyms docs/en "wind farm" "power output"

  Only the likely ones, for a list of terms:
    phrasalign synonyms docs/en --terms terms.txt --min-score 0.3

  By a published encoder, which is trained once and then cached:
    phrasalign synonyms docs/en "wind farm" --method tf-rnn`;

interface SynonymFlags extends CorpusFlags, RankingOptions, Pick<MethodOptions, "lengths"> {
  terms?: string;
  thesaurus?: string;
  tokens?: string;
  prior?: string;
}

export function addSynonyms(program: Command): void {
  const command = program
    .command("synonyms")
    .summary("find synonyms of terms in one corpus")
    .description("Ranks a corpus's terms as synonyms of the given ones.")
    .argument("<corpus>", "a folder of documents, or one file", nonEmpty)
    .argument("[term...]", "put quotes around a phrase")
    .option("--terms <file>", "more terms, one a line", nonEmpty)
    .option("--thesaurus <file>", "pairs of synonyms, to use in place of vectors", nonEmpty)
    .option("--method <name>", `fused, mean, ${ENCODERS.join(", ")} (default: fused)`, nonEmpty)
    .option("--prior <model|folder|none>", "pretrained multilingual model, as for align", nonEmpty)
    .option("--tokens <file>", "any model's vector for each token, as JSON Lines, for an encoder", nonEmpty);
  addCorpusOptions(addRankingOptions(addEncoderOptions(command, ["lengths"])))
    .addHelpText("after", EXAMPLES)
    .action(runSynonyms);
}

async function runSynonyms(corpus: string, typed: string[], flags: SynonymFlags): Promise<void> {
  const [{ findSynonyms }, { checkOutputs }, { readSomePairs, readSomeTerms }, { chooseOutput, deliverGlossary }] =
    await Promise.all([
      import("@phrasalign/aligner"),
      import("../check-outputs.js"),
      import("@phrasalign/glossary"),
      import("../output.js"),
    ]);
  const output = chooseOutput(flags);
  const corpora = { "the corpus": corpus, "the general data": flags.general };
  const lists = { "the list of terms": flags.terms, "the thesaurus": flags.thesaurus, "the tagger": flags.tagger };
  checkOutputs({ "--out": output.path }, { ...corpora, ...lists, "the token vectors": flags.tokens });
  const { terms: termFile, ...options } = flags;
  const terms = [...new Set([...typed, ...(termFile ? await readSomeTerms(termFile, flags.lang) : [])])];
  if (terms.length === 0)
    throw new CliError("EMPTY_INPUT", "no terms given. Put them after the corpus, or use --terms.");
  const thesaurus = flags.thesaurus ? await readSomePairs(flags.thesaurus, {}) : undefined;

  const { language, entries } = await running(flags, corpora, (settings) =>
    findSynonyms(terms, { ...options, ...settings, corpus, language: flags.lang, thesaurus }),
  );
  const found = { sourceLanguage: language, targetLanguage: language, glossary: entries };
  await deliverGlossary(found, output, { ...flags, asked: true, answer: "synonym" });
}
