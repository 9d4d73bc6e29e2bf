// Scores synonyms against Hazem and Daille's list for the English wind corpus. Nothing is fitted on that list.
//   node tools/bench.js synonyms [--runs default,small,none,mean]
import { parseArgs } from "node:util";
import { findSynonyms, type SynonymOptions } from "@phrasalign/aligner";
import { termKey } from "@phrasalign/corpus-prep";
import { confidenceInterval, evaluateSynonymy } from "@phrasalign/evaluator";
import { readGold, termsOf } from "../accuracy/gold-lists.js";
import { DEPTH, rowsOf } from "../accuracy/ranking.js";
import { CACHE } from "../cache-folder.js";
import { choose } from "../choose.js";
import { dataPath } from "../data-folder.js";
import { percent, printHeading, printRow } from "../table.js";

const RUNS: Record<string, Partial<SynonymOptions>> = {
  default: {},
  small: { prior: "small" },
  none: { prior: "none" },
  mean: { method: "mean" },
};

const { values } = parseArgs({ options: { runs: { type: "string" } } });
const gold = await readGold("wind-synonyms.en-en");
const corpus = { corpus: dataPath("wind-energy", "en"), language: "en", cache: CACHE, top: DEPTH };

printHeading("Run", "Terms", "MAP", "95% interval", "P@1", "P@5");
for (const name of choose("run", values.runs?.split(",") ?? [], RUNS)) {
  const { entries } = await findSynonyms(termsOf(gold), { ...corpus, ...RUNS[name] });
  const { all, terms } = evaluateSynonymy(gold, rowsOf(entries), { targetKey: termKey("en") });
  const { low, high } = confidenceInterval(terms);
  printRow(
    name,
    entries.length,
    percent(all.map),
    `${percent(low)} to ${percent(high)}`,
    percent(all.precisionAt1),
    percent(all.precisionAt5),
  );
}
