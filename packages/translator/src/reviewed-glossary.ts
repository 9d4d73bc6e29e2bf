import { lookUpWords } from "@phrasalign/corpus";
import type { Entry } from "@phrasalign/glossary";
import type { Model, TranslateOptions } from "@phrasalign/model";
import { indexEntries, tidy } from "@phrasalign/termbase";
import { lowerLikeDropped } from "./like-dropped.js";
import { decisionsOf, translate, withVariants } from "./translate.js";

/** The entries under the spellings that reviewers gave their terms. One that becomes another's twin is left out. */
export function respelled(model: Model, entries: Entry[]): Entry[] {
  const { rules } = decisionsOf(model);
  if (rules.all.source.spellings.size === 0) return entries;
  const listed = new Set(entries.map(({ source }) => source));
  return entries.flatMap((entry) => {
    const source = rules.spellingOf(entry.source);
    if (source === entry.source) return [entry];
    if (listed.has(source)) return [];
    listed.add(source);
    return [{ ...entry, source }];
  });
}

/** A term that was reviewed gets no translation that was not listed then, and an accepted pair none of its other forms. */
function asDecided(model: Model, entry: Entry, listed: Entry["translations"]): Entry {
  const { own } = decisionsOf(model).on({
    text: entry.source,
    words: lookUpWords(entry.source, model.source.vocabulary),
  });
  if (own.length === 0) return entry;
  const translations = entry.translations
    .filter(({ target, status }) => status || listed.some((shown) => shown.target === target))
    .map((translation) => withVariants(translation, () => !translation.status));
  return withVariants({ ...entry, translations }, () => !translations[0]?.status);
}

/**
 * The entries as the review has left them: ranked anew where it bears on them, and without non-terms. With `unlisted`,
 * terms that resemble those come later, and other accepted terms follow.
 */
export function withDecisions(model: Model, saved: Entry[], options: TranslateOptions, unlisted: boolean): Entry[] {
  const index = decisionsOf(model);
  const decisions = index.all();
  const entries = respelled(model, saved).filter(({ source }) => !index.isDropped(source));
  const pairs = index.reviewed();
  const places = pairs.length > 0 ? indexEntries(model, entries)(pairs) : [];
  const sources = places.map((at) => entries[at].source);
  for (const [row, entry] of (places.length > 0 ? translate(model, sources, options) : []).entries()) {
    entries[places[row]] = asDecided(model, entry, entries[places[row]].translations);
  }
  if (!unlisted) return entries;
  const listed = new Set(entries.map(({ source }) => tidy(source)));
  const others = decisions.filter(({ source, status }) => status === "accepted" && !listed.has(source));
  const added =
    others.length > 0 ? translate(model, [...new Set(others.map(({ source }) => source))], { ...options, top: 1 }) : [];
  return [
    ...lowerLikeDropped(model, entries, ({ source }) => source),
    ...added.map((entry) => asDecided(model, entry, [])),
  ];
}
