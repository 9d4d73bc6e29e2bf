import type { Entry } from "@phrasalign/glossary";
import type { Model } from "@phrasalign/model";
import type { StageRunner } from "@phrasalign/pipeline";
import { rankTerms } from "./rank-terms.js";

/** How many candidates are translated for each one that is kept, and the fewest. */
const CHOICE = 2;
const FEWEST = 1000;

/** Entries in the order of their worth to a translator: important in the source corpus, and surely translated. */
export function byWorth(model: Model, entries: readonly Entry[]): Entry[] {
  const termhoods = new Map(model.source.candidates.map(({ text, termhood }) => [text, termhood]));
  return entries
    .filter(({ translations }) => translations.length > 0)
    .map((entry) => ({ entry, worth: (termhoods.get(entry.source) ?? 0) * entry.translations[0].score ** 2 }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ entry }) => entry);
}

/** The source corpus's `limit` terms of most worth. */
export async function bestTerms(
  model: Model,
  limit: number,
  maxWords: number | undefined,
  runner: StageRunner,
): Promise<string[]> {
  const terms = model.source.candidates
    .filter(({ length }) => length <= (maxWords ?? Infinity))
    .slice(0, Math.max(CHOICE * limit, FEWEST))
    .map(({ text }) => text);
  return byWorth(model, await rankTerms(model, terms, { top: 1, maxWords }, "Choosing terms", runner))
    .slice(0, limit)
    .map(({ source }) => source);
}
