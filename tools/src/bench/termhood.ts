// Scores the choice of terms against ACTER's lists, and times `extract` on the English wind corpus.
//   node tools/bench.js termhood [--peer PYTHON] [--languages en,fr,nl] [--priors default,small,none] [--only lists|time]
// The peer needs pyate, and spaCy with en_core_web_sm. It is run on English alone.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { extract } from "@phrasalign/aligner";
import { CACHE } from "../cache-folder.js";
import { dataPath } from "../data-folder.js";
import { CLI, peerScript } from "../root.js";
import { measure, showTime } from "./parts/measure.js";

const SUBJECTS = ["corruption", "dressage", "wind"];

/** Each term's written forms, best term first. */
type Ranking = readonly (readonly string[])[];

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    languages: { type: "string", default: "en,fr,nl" },
    priors: { type: "string", default: "default,small,none" },
    only: { type: "string" },
  },
});
const priors = values.priors.split(",");

/** In percent. F1 is taken at as many forms as the list has, where precision equals recall. */
function scoresOf(ranking: Ranking, subject: string, language: string): number[] {
  const lines = readFileSync(dataPath("gold", `acter-${subject}.${language}.tsv`), "utf8")
    .trim()
    .split("\n");
  const marked = new Set(lines.map((line) => line.split("\t")[0]));
  const isMarked = (form: string): boolean => marked.has(form.toLowerCase());
  const precision = (size: number): number =>
    ranking.slice(0, size).filter((forms) => forms.some(isMarked)).length / size;
  const forms = [...new Set(ranking.flat().map((form) => form.toLowerCase()))].slice(0, marked.size);
  return [precision(100), precision(500), forms.filter(isMarked).length / marked.size].map((share) => 100 * share);
}

async function printScores(name: string, language: string, rank: (corpus: string) => Promise<Ranking> | Ranking) {
  const scores: number[][] = [];
  for (const subject of SUBJECTS)
    scores.push(scoresOf(await rank(dataPath("acter", subject, language)), subject, language));
  const means = scores[0].map((_, at) => scores.reduce((sum, row) => sum + row[at], 0) / scores.length);
  console.log([name, language, ...means.map((mean) => mean.toFixed(1))].join("\t"));
}

const byPeer = (python: string, corpus: string): Ranking =>
  execFileSync(python, [peerScript("termhood"), corpus], { encoding: "utf8", maxBuffer: Infinity })
    .trim()
    .split("\n")
    .map((term) => [term]);

const { peer, only } = values;
if (only !== "time") {
  console.log("system\tlanguage\tfirst 100\tfirst 500\tF1");
  for (const name of priors.filter(Boolean)) {
    const prior = name === "default" ? undefined : name;
    for (const language of values.languages.split(",")) {
      await printScores(name, language, async (corpus) => {
        const { terms } = await extract({ corpus, language, prior, limit: Infinity, cache: CACHE });
        return terms.map(({ text, variants = [] }) => [text, ...variants]);
      });
    }
  }
  if (peer) await printScores("pyate", "en", (corpus) => byPeer(peer, corpus));
}
if (only !== "lists") {
  const corpus = dataPath("wind-energy/en");
  for (const name of priors.filter(Boolean)) {
    const { seconds } = await measure(CLI, [
      "extract",
      corpus,
      "--no-cache",
      ...(name === "default" ? [] : ["--prior", name]),
    ]);
    console.log(`${name}\t${showTime(seconds)}`);
  }
  if (peer) {
    const began = performance.now();
    byPeer(peer, corpus);
    console.log(`pyate\t${showTime((performance.now() - began) / 1000)}`);
  }
}
