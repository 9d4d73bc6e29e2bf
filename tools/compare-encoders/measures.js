import { readFileSync } from "node:fs";
import { encodeTerms } from "@phrasalign/aligner";
import { lookUpWords, termKey } from "@phrasalign/corpus-prep";
import { evaluateAlignment, evaluateSimilarity, evaluateSynonymy } from "@phrasalign/evaluator";
import { dataPath } from "../data-folder.js";
import { termsOf } from "./corpora.js";
import { rankingOf } from "./models.js";

export const percent = (share) => (100 * share).toFixed(1);

export const scoreRanking = (gold, ranking, language) =>
  evaluateAlignment(gold, ranking, { targetKey: termKey(language) });

export async function scoreAlignment(model, gold) {
  return scoreRanking(gold, await rankingOf(model, termsOf(gold)), model.target.language);
}

/** `keep` is given the content words of a term and of an answer, and the answer's place among the candidates. */
export async function scoreSynonyms(model, gold, keep) {
  const { candidates, vocabulary } = model.source;
  const places = new Map(candidates.map(({ text }, at) => [text, at]));
  const ranking = (await rankingOf(model, termsOf(gold), keep ? 2000 : 100)).filter(({ source, target }) => {
    const place = places.get(target);
    return (
      !keep ||
      keep(
        lookUpWords(source, vocabulary).map(({ id }) => id),
        candidates[place].words,
        place,
      )
    );
  });
  return evaluateSynonymy(gold, ranking, { targetKey: termKey("en") });
}

/** The pairs of a similarity set whose content words all have a vector in `model`, and how many the set has. */
export function coveredPairs(name, { source, vectors }) {
  const isCovered = (phrase) => {
    const words = lookUpWords(phrase, source.vocabulary);
    return words.length > 0 && words.every(({ id }) => id >= 0 && id < vectors[0].rows);
  };
  const rows = readFileSync(dataPath("similarity", `${name}.tsv`), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const pairs = rows
    .filter(([first, second]) => isCovered(first) && isCovered(second))
    .map(([first, second, score]) => ({ phrases: [first, second], score: Number(score) }));
  return { name, pairs, all: rows.length };
}

export const dot = (first, second) => first.reduce((sum, value, axis) => sum + value * second[axis], 0);

export async function scoreSimilarity(model, { pairs }) {
  await encodeTerms(
    model,
    pairs.flatMap(({ phrases }) => phrases),
  );
  const cosines = pairs.map(({ phrases }) => dot(...phrases.map((phrase) => model.composition.terms.get(phrase))));
  return evaluateSimilarity(pairs, cosines).harmonicMean;
}
