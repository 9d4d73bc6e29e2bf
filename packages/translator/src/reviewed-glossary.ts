import type { Entry } from "@phrasalign/glossary";
import type { Model, TranslateOptions } from "@phrasalign/model";
import { indexEntries, tidy } from "@phrasalign/termbase";
import { translate } from "./translate.js";

/** The entries ranked anew where the model's decisions bear on them. With `unlisted`, other accepted terms follow. */
export function withDecisions(model: Model, entries: Entry[], options: TranslateOptions, unlisted: boolean): Entry[] {
  const { decisions = [] } = model;
  if (decisions.length === 0) return entries;
  const reviewed = [...entries];
  const places = indexEntries(model, entries)(decisions);
  const sources = places.map((at) => entries[at].source);
  for (const [row, entry] of translate(model, sources, options).entries()) reviewed[places[row]] = entry;
  const listed = new Set(entries.map(({ source }) => tidy(source)));
  const others = decisions.filter(({ source, status }) => unlisted && status === "accepted" && !listed.has(source));
  return reviewed.concat(translate(model, [...new Set(others.map(({ source }) => source))], options));
}
