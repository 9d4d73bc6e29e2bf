import { lookUpWords, lowerCase } from "@phrasalign/corpus";
import type { Decision, Entry, Pair } from "@phrasalign/glossary";
import { keyOf, type Sides } from "@phrasalign/model";
import { tidy } from "./decision.js";
import { DecisionIndex, EVERY_TERM, lemmasIn } from "./decision-index.js";
import { areOneTerm } from "./spellings.js";

/** Gives a function from decided pairs to the places of the entries whose ranking they can change, in order. */
export function indexEntries(model: Sides, entries: readonly Entry[]): (pairs: readonly Pair[]) => number[] {
  const keysOf = (source: string, targets: readonly string[]): string[] => [
    `term ${tidy(source)}`,
    ...lemmasIn(lookUpWords(source, model.source.vocabulary)).map((lemma) => `word ${lemma}`),
    ...targets.flatMap((target) => [
      `target ${lowerCase(target, model.target.language)}`,
      `form ${keyOf(lookUpWords(target, model.target.vocabulary)) || target}`,
    ]),
  ];
  const places = new Map<string, number[]>();
  for (const [at, { source, translations }] of entries.entries()) {
    for (const key of keysOf(
      source,
      translations.map(({ target }) => target),
    )) {
      if (!places.get(key)?.push(at)) places.set(key, [at]);
    }
  }
  return (pairs) => {
    if (pairs.includes(EVERY_TERM)) return [...entries.keys()];
    const keys = new Set(pairs.flatMap(({ source, target }) => keysOf(source, [tidy(target)])));
    return [...new Set([...keys].flatMap((key) => places.get(key) ?? []))].sort((a, b) => a - b);
  };
}

/** New documents can change how a term is shown. One that was reviewed keeps the spelling that its decisions have. */
export function spelledAsReviewed(model: Sides, entries: Entry[], decisions: readonly Decision[]): Entry[] {
  if (decisions.length === 0) return entries;
  const index = new DecisionIndex(model, decisions);
  const { vocabulary } = model.source;
  const listed = new Set(entries.map(({ source }) => tidy(source)));
  return entries.map((entry) => {
    const text = entry.source;
    const { own, akin } = index.on({ text, words: lookUpWords(text, vocabulary) });
    const reviewed = akin.find(({ source }) => !listed.has(source) && areOneTerm(source, text, vocabulary));
    if (own.length > 0 || !reviewed) return entry;
    listed.add(reviewed.source);
    return { ...entry, source: reviewed.source };
  });
}
