import { readFileSync } from "node:fs";
import { termRankerOf } from "@phrasalign/aligner/training";
import { lookUpWords } from "@phrasalign/corpus-prep";
import { withoutGold } from "./lessons.js";

/** Source term → its right translations, which may be none. Reversed, each term's first translation asks for it. */
export function labelledTerms({ language, reversed }) {
  const text = readFileSync(new URL(`../../datasets/labelled-terms/en-${language}.tsv`, import.meta.url), "utf8");
  const lines = text.trim().split("\n");
  const rows = withoutGold(lines.map((line) => line.split("\t")).map(([source, ...targets]) => ({ source, targets })));
  if (!reversed) return new Map(rows.map(({ source, targets }) => [source, targets]));
  const sourcesOf = (target) => rows.filter(({ targets }) => targets.includes(target)).map(({ source }) => source);
  return new Map(rows.flatMap(({ targets: [first] }) => (first ? [[first, sourcesOf(first)]] : [])));
}

const ENTRIES = 120;

/**
 * The dictionary's phrases and words that rank best as terms and have a translation of like frequency in the target
 * corpus. No ranking had a say in these labels, and many of the phrases do not translate word by word.
 */
export function listedTerms(dictionary, model) {
  const { search } = termRankerOf(model);
  const { source, target } = model;
  const labels = new Map();
  const attested = new Set();
  for (const pair of dictionary) {
    const { candidate, frequency } = search.termOf(pair.source);
    if (frequency < 2) continue;
    labels.set(candidate, [...(labels.get(candidate) ?? []), pair.target]);
    const translation = search.targets.find(lookUpWords(pair.target, target.vocabulary).map(({ id }) => id));
    if (target.candidates[translation]?.frequency >= Math.max(2, frequency / 8)) attested.add(candidate);
  }
  const best = (isPhrase) =>
    [...attested].sort((a, b) => a - b).filter((at) => source.candidates[at].words.length > 1 === isPhrase);
  const chosen = [
    ...best(true).slice(0, ENTRIES),
    ...best(false)
      .filter((_, at) => at % 4 === 3)
      .slice(0, ENTRIES),
  ];
  return new Map(chosen.map((at) => [source.candidates[at].text, labels.get(at)]));
}
