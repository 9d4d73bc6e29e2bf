// Runs every method on the wind-energy lists, and prints a Markdown table for each list.
//   node tools/compare-methods.js [--plot docs/methods.svg] [--cache FOLDER] [--only PATTERN]
// PATTERN is a regular expression, matched against "LIST: RUN".
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { align } from "@phrasalign/aligner";
import { termKey } from "@phrasalign/corpus-prep";
import { confidenceInterval, evaluateAlignment } from "@phrasalign/evaluator";
import { corporaOf, dictionaryWithout, readGold, termsOf } from "./accuracy/gold-lists.js";
import { DEPTH, rowsOf } from "./accuracy/ranking.js";
import { CACHE } from "./cache-folder.js";
import { type Panel, plot, type Row } from "./compare-methods/plot.js";
import { LISTS } from "./compare-methods/runs.js";

const { values } = parseArgs({
  options: {
    plot: { type: "string" },
    cache: { type: "string", default: CACHE },
    only: { type: "string", default: "" },
  },
});
const targetKey = termKey("fr");

async function measure(list: (typeof LISTS)[number]): Promise<Panel> {
  const gold = await readGold(list.name);
  const terms = termsOf(gold);
  const shared = {
    ...corporaOf(list.name),
    dictionary: await dictionaryWithout(terms, "fr"),
    terms,
    top: DEPTH,
    examples: false,
    cache: values.cache,
  };
  const rows: Row[] = [];
  for (const [name, published, options] of list.runs) {
    if (!new RegExp(values.only).test(`${list.name}: ${name}`)) continue;
    const { glossary } = await align({ ...shared, ...options });
    const report = evaluateAlignment(gold, rowsOf(glossary), { targetKey });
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
