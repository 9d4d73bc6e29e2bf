import { readFileSync } from "node:fs";
import type { Model } from "@phrasalign/aligner";
import { lookUpWords, termKey } from "@phrasalign/corpus-prep";
import { evaluateAlignment, evaluateSimilarity, evaluateSynonymy } from "@phrasalign/evaluator";
import type { Pair } from "@phrasalign/glossary";
import { termsOf } from "../accuracy/gold-lists.js";
import { dataPath } from "../data-folder.js";
import { type EncodedModel, phraseVectorsOf, rankingOf } from "./models.js";

export const scoreRanking = (gold: Pair[], ranking: Pair[], language: string) =>
  evaluateAlignment(gold, ranking, { targetKey: termKey(language) });

export async function scoreAlignment(model: Model, gold: Pair[]) {
  return scoreRanking(gold, await rankingOf(model, termsOf(gold)), model.target.language);
}

/** Is given the content words of a term and of an answer, and the answer's place among the candidates. */
export type AnswerFilter = (term: readonly number[], answer: readonly number[], place: number) => boolean;

export async function scoreSynonyms(model: Model, gold: Pair[], keep?: AnswerFilter) {
  const { candidates, vocabulary } = model.source;
  const places = new Map(candidates.map(({ text }, at) => [text, at]));
  const ranking = (await rankingOf(model, termsOf(gold), keep ? 2000 : 100)).filter(({ source, target }) => {
    if (!keep) return true;
    const [place, words] = [places.get(target), lookUpWords(source, vocabulary).map(({ id }) => id)];
    return place !== undefined && keep(words, candidates[place].words, place);
  });
  return evaluateSynonymy(gold, ranking, { targetKey: termKey("en") });
}

/** The pairs of a similarity set whose content words all have a vector in `model`, and how many the set has. */
export function coveredPairs(name: string, { source, wordCount }: EncodedModel) {
  const isCovered = (phrase: string) => {
    const words = lookUpWords(phrase, source.vocabulary);
    return words.length > 0 && words.every(({ id }) => id >= 0 && id < wordCount);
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

/** Of unit vectors. It is 0 if either is missing. */
export const cosine = (first?: Float32Array, second?: Float32Array): number =>
  first && second ? first.reduce((sum, value, axis) => sum + value * second[axis], 0) : 0;

export async function scoreSimilarity(model: Model, { pairs }: ReturnType<typeof coveredPairs>): Promise<number> {
  const { terms } = await phraseVectorsOf(
    model,
    pairs.flatMap(({ phrases }) => phrases),
  );
  const cosines = pairs.map(({ phrases: [first, second] }) => cosine(terms.get(first), terms.get(second)));
  return evaluateSimilarity(pairs, cosines).harmonicMean;
}
