import * as evaluator from "@phrasalign/evaluator";
import { readPairs, readSomePairs } from "@phrasalign/glossary";
import { CliError } from "../cli-error.js";
import { formatFigures, formatMisses, formatScores, percent } from "../format-evaluation.js";
import { printWarning } from "../messages.js";
import { readSomeVectors } from "../read-vectors.js";
import type { EvaluateFlags, TaskName } from "./flags.js";
import { readAnalogies, readScoredPairs } from "./read-rows.js";

/** One result, for a program and for a reader. */
interface Report {
  readonly data: object;
  readonly text: string;
}

type Task = (gold: string, result: string, flags: EvaluateFlags) => Promise<Report>;

const { stdout } = process;

async function targetKeyOf({ targetLang }: EvaluateFlags): Promise<((phrase: string) => string) | undefined> {
  if (!targetLang) return undefined;
  const { languageCode, termKey } = await import("@phrasalign/corpus-prep");
  return termKey(languageCode(targetLang));
}

/** The source's vectors and the target's, which are the same in one language. */
async function readSpaces(
  path: string,
  { targetVectors }: EvaluateFlags,
): Promise<[evaluator.Embeddings, evaluator.Embeddings]> {
  const source = await readSomeVectors(path);
  const target = targetVectors ? await readSomeVectors(targetVectors) : source;
  if (source.vectors.columns === target.vectors.columns) return [source, target];
  throw new CliError("INPUT_INVALID", `${targetVectors}: not of the size of ${path}. Map both into one space first.`);
}

const between = ({ low, high }: evaluator.Interval): string => `95% interval ${percent(low)} to ${percent(high)}`;

const rankingTask =
  (evaluate: typeof evaluator.evaluateAlignment): Task =>
  async (goldPath, path, flags) => {
    const languages = { source: flags.sourceLang, target: flags.targetLang };
    const options = { targetKey: await targetKeyOf(flags) };
    const gold = await readSomePairs(goldPath, languages);
    const score = (ranking: evaluator.TermPair[], name: string): evaluator.AlignmentReport => {
      const report = evaluate(gold, ranking, options);
      if (report.terms.every((term) => term.first === undefined)) {
        printWarning(`${name}: no term of ${goldPath} is in it. Check that both have the source language first.`);
      }
      return report;
    };
    const sources = gold.map(({ source }) => source);
    const ranking = flags.vectors
      ? evaluator.rankByVectors(sources, ...(await readSpaces(path, flags)))
      : await readPairs(path, languages);
    const { all, groups, terms } = score(ranking, path);
    const interval = evaluator.confidenceInterval(terms);
    const spelling = flags.cognates ? evaluator.splitCognates(terms) : undefined;
    const misses = flags.misses ? terms.filter((term) => term.rank !== 1) : undefined;
    const baseline = flags.against ? score(await readPairs(flags.against, languages), flags.against) : undefined;
    const comparison = baseline && evaluator.compareRuns(baseline.terms, terms);

    let text = misses?.length ? `${formatMisses(misses, stdout)}\n` : "";
    text += `${formatScores({ ...groups, ...spelling, all }, stdout)}\nMAP ${percent(all.map)}, ${between(interval)}\n`;
    if (comparison) {
      const { difference, wins, losses, pValue } = comparison;
      text += `Less the other run: ${percent(difference)}, ${between(comparison.interval)}; `;
      text += `${wins} better, ${losses} worse; p = ${pValue.toPrecision(2)}\n`;
    }
    return { data: { all, groups, interval, ...spelling, comparison, misses }, text };
  };

async function scoresFromFile(gold: readonly evaluator.ScoredPair[], path: string): Promise<(number | undefined)[]> {
  const keyOf = ({ source, target }: evaluator.ScoredPair): string =>
    [source, target].map(evaluator.phraseKey).join("\t");
  const scores = new Map((await readScoredPairs(path)).map((row) => [keyOf(row), row.score]));
  return gold.map((row) => scores.get(keyOf(row)));
}

export const TASKS: Record<TaskName, Task> = {
  alignment: rankingTask(evaluator.evaluateAlignment),
  synonymy: rankingTask(evaluator.evaluateSynonymy),

  async glossary(goldPath, path, flags) {
    const gold = await readSomePairs(goldPath, { source: flags.sourceLang, target: flags.targetLang });
    const data = evaluator.evaluateGlossary(gold, await readScoredPairs(path), { targetKey: await targetKeyOf(flags) });
    const { precision = 0, recall = 0 } = data.curve.at(-1) ?? {};
    const figures = {
      "average precision": percent(data.averagePrecision),
      precision: percent(precision),
      recall: percent(recall),
    };
    return { data, text: formatFigures(figures, stdout) };
  },

  async similarity(goldPath, path, flags) {
    const gold = await readScoredPairs(goldPath);
    const scores = flags.vectors
      ? evaluator.cosines(gold, ...(await readSpaces(path, flags)))
      : await scoresFromFile(gold, path);
    const data = evaluator.evaluateSimilarity(gold, scores);
    const figures = {
      pairs: String(data.pairs),
      coverage: percent(data.coverage),
      Pearson: percent(data.pearson),
      Spearman: percent(data.spearman),
      "harmonic mean": percent(data.harmonicMean),
    };
    return { data, text: formatFigures(figures, stdout) };
  },

  async analogy(goldPath, path) {
    const gold = await readAnalogies(goldPath);
    const all = evaluator.evaluateAnalogy(gold, evaluator.solveAnalogies(gold, await readSomeVectors(path)));
    return { data: { all }, text: formatScores({ all }, stdout) };
  },
};
