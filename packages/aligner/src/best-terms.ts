import type { Entry, Model } from "./model.js";
import type { TranslateOptions } from "./options.js";
import { translate } from "./translate.js";

/** How many candidates are translated for each one that is kept, and the fewest. */
const CHOICE = 2;
const FEWEST = 1000;

/** The `limit` entries most worth a translator's time: important in the source corpus, and surely translated. */
export function bestTerms(model: Model, limit: number, options: TranslateOptions = {}): Entry[] {
  const candidates = model.source.candidates
    .filter(({ length }) => length <= (options.maxWords ?? Infinity))
    .slice(0, Math.max(CHOICE * limit, FEWEST));
  const terms = candidates.map(({ text }) => text);
  return translate(model, terms, options)
    .map((entry, at) => ({
      entry,
      worth: Math.log1p(Math.max(0, candidates[at].termhood)) * Math.sqrt(entry.translations[0]?.score ?? 0),
    }))
    .filter(({ entry }) => entry.translations.length > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, limit)
    .map(({ entry }) => entry);
}
