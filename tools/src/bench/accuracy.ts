// Scores the translations of the gold lists' terms. Every run is cold unless it is given a cache.
//   bench.js accuracy [LIST...] [--track default|full|offline|bare] [--method NAME] [--misses] [--cache FOLDER]
import { parseArgs } from "node:util";
import { confidenceInterval, type TermResult } from "@phrasalign/evaluator";
import { GOLD_LISTS } from "../accuracy/gold-lists.js";
import { mean } from "../accuracy/ranking.js";
import { scoreList, TRACKS } from "../accuracy/score-list.js";
import { choose } from "../choose.js";
import { percent, printHeading, printRow } from "../table.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    track: { type: "string", default: "offline" },
    method: { type: "string" },
    misses: { type: "boolean" },
    cache: { type: "string" },
  },
});
const [names, [track]] = [choose("list", positionals, GOLD_LISTS), choose("track", [values.track], TRACKS)];

const describeMiss = ({ source, rank, first, accepted }: TermResult): string =>
  [source, `rank ${rank ?? "none"}`, `got ${first ?? "nothing"}`, `wanted ${accepted.join(" | ")}`].join("\t");

const maps: number[] = [];
const misses: string[] = [];
printHeading(`List, on \`${track}\``, "Terms", "MAP", "95% interval", "P@1", "P@5", "Exact MAP");
for (const name of names) {
  const { tolerant, exact } = await scoreList(name, track, { cache: values.cache, method: values.method });
  const [{ all, terms }, { low, high }] = [tolerant, confidenceInterval(tolerant.terms)];
  const others = [all.precisionAt1, all.precisionAt5, exact.all.map].map(percent);
  printRow(name, terms.length, percent(all.map), `${percent(low)} to ${percent(high)}`, ...others);
  maps.push(all.map);
  misses.push(`\n${name}`, ...terms.filter(({ rank }) => rank !== 1).map(describeMiss));
}
if (maps.length > 1) printRow("Mean", "", percent(mean(maps)), "", "", "", "");
if (values.misses) console.log(misses.join("\n"));
