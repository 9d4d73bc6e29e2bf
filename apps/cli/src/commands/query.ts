import type { Command } from "commander";
import { printWarning } from "../messages.js";
import { nonEmpty } from "../option-values.js";
import { addPairOption } from "../output-options.js";
import { addRankingOptions, type RankingOptions } from "../ranking-options.js";

const EXAMPLES = `
Examples:
  phrasalign query wind.db blade "wind vane" --explain
  phrasalign query wind.db "hub height" --top 10 --format jsonl
  phrasalign query wind.db girouette --reverse`;

export function addQuery(program: Command): void {
  const command = program
    .command("query")
    .summary("translate terms with a saved model")
    .description("Translates terms with a saved model. The corpora are not needed.")
    .argument("<model>", "a file saved by `phrasalign align --model`", nonEmpty)
    .argument("<term...>", "source terms; put quotes around a phrase", (term: string, earlier: string[] = []) => [
      ...earlier,
      nonEmpty(term),
    ])
    .option("--reverse", "the terms are in the target language");
  addRankingOptions(addPairOption(command)).addHelpText("after", EXAMPLES).action(runQuery);
}

async function runQuery(
  path: string,
  terms: string[],
  flags: RankingOptions & { reverse?: boolean; pair?: string },
): Promise<void> {
  const [{ encodeTerms, loadModel, reverseModel, translate }, { checkOutputs }, { chooseOutput, deliverGlossary }] =
    await Promise.all([import("@phrasalign/aligner/query"), import("../check-outputs.js"), import("../output.js")]);
  const output = chooseOutput(flags);
  checkOutputs({ "--out": output.path }, { "the model": path });
  const { top, maxWords, minScore, explain } = flags;
  const saved = loadModel(path, { lazyTexts: true, pair: flags.pair });
  const model = flags.reverse ? reverseModel(saved) : saved;
  await encodeTerms(model, terms);
  const caveat = model.scorer.caveat?.(terms);
  if (caveat) printWarning(caveat);
  const glossary = translate(model, [...new Set(terms)], { top, maxWords, minScore, explain });
  const [sourceLanguage, targetLanguage] = [model.source, model.target].map((side) => side.language);
  await deliverGlossary({ sourceLanguage, targetLanguage, glossary }, output, { asked: true, minScore });
}
