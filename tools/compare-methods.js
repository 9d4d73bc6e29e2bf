// Runs every method on the wind-energy lists, and prints a Markdown table for each list.
//   node tools/compare-methods.js [--plot docs/methods.svg] [--cache FOLDER] [--only PATTERN]
// PATTERN is a regular expression, matched against "LIST: RUN".
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { align } from "@phrasalign/aligner";
import { termKey } from "@phrasalign/corpus-prep";
import { confidenceInterval, evaluateAlignment } from "@phrasalign/evaluator";
import { readPairs } from "@phrasalign/glossary";
import { plot } from "./compare-methods/plot.js";
import { LISTS } from "./compare-methods/runs.js";
import { dataPath } from "./data-folder.js";

const { values } = parseArgs({
  options: {
    plot: { type: "string" },
    cache: { type: "string", default: join(tmpdir(), "phrasalign-compare") },
    only: { type: "string", default: "" },
  },
});
const [sourceKey, targetKey] = [termKey("en"), termKey("fr")];
const wiktionary = await readPairs(dataPath("dictionaries", "en-fr.tsv"));

async function measure(list) {
  const gold = await readPairs(dataPath("gold", `${list.name}.tsv`));
  const terms = [...new Set(gold.map(({ source }) => source))];
  const asked = new Set(terms.map(sourceKey));
  const shared = {
    source: dataPath("wind-energy", "en"),
    target: dataPath("wind-energy", "fr"),
    sourceLanguage: "en",
    targetLanguage: "fr",
    dictionary: wiktionary.filter(({ source }) => !asked.has(sourceKey(source))),
    terms,
    top: 100,
    examples: false,
    cache: values.cache,
  };
  const rows = [];
  for (const [name, published, options] of list.runs) {
    if (!new RegExp(values.only).test(`${list.name}: ${name}`)) continue;
    const { glossary } = await align({ ...shared, ...list.options, ...options });
    const ranking = glossary.flatMap(({ source, translations }) =>
      translations.map(({ target }) => ({ source, target })),
    );
    const report = evaluateAlignment(gold, ranking, { targetKey });
    const { low, high } = confidenceInterval(report.terms);
    const { map, precisionAt1 } = report.all;
    rows.push({ name, published, map: 100 * map, low: 100 * low, high: 100 * high, first: 100 * precisionAt1 });
    console.error(`${list.name}: ${name}: ${(100 * map).toFixed(1)}`);
  }
  return { name: list.name, rows };
}

const panels = [];
for (const list of LISTS) panels.push(await measure(list));
const measured = panels.filter(({ rows }) => rows.length > 0);
for (const { name, rows } of measured) {
  console.log(`| \`${name}\` | MAP | 95% interval | P@1 | Published MAP |\n| --- | --- | --- | --- | --- |`);
  for (const { name: run, map, low, high, first, published } of rows) {
    const interval = `${low.toFixed(0)} to ${high.toFixed(0)}`;
    console.log(`| ${[run, map.toFixed(1), interval, first.toFixed(1), published ?? ""].join(" | ")} |`);
  }
  console.log();
}
if (values.plot) writeFileSync(values.plot, plot(measured));
