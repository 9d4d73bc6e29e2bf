import { GlossaryError } from "../glossary-error.js";
import type { Languages } from "../types.js";
import { baseOf, languageTag } from "./language-label.js";

/** With what a tag leaves unsaid: `zh-TW` is written in `Hant`. */
export const likely = (tag: string): Intl.Locale => new Intl.Locale(tag).maximize();

/**
 * Those of a file's tags that fit a wanted one best: itself, another spelling of it, the bare language, or else other
 * regions. Another script never fits.
 */
export function fittingTags(present: readonly string[], wanted: string): string[] {
  if (present.includes(wanted)) return [wanted];
  const base = baseOf(wanted);
  const related = present.filter((tag) => baseOf(tag) === base);
  if (wanted === base) return related;
  const { script, region } = likely(wanted);
  const readable = related.filter((tag) => tag !== base && likely(tag).script === script);
  const tiers = [
    readable.filter((tag) => likely(tag).region === region),
    related.filter((tag) => tag === base),
    readable,
  ];
  return tiers.find((tags) => tags.length > 0) ?? [];
}

/** As `fittingTags`, but throws if the file lacks the language. */
export function requireTags(present: readonly string[], language: string, place: string): string[] {
  const wanted = languageTag(language);
  const tags = fittingTags(present, wanted);
  if (tags.length > 0) return tags;
  throw new GlossaryError(
    "LANGUAGE_NOT_IN_FILE",
    `${place}: no terms in "${wanted}", only in ${present.join(", ")}. Use a file that has this language, or correct its language labels.`,
  );
}

export function ambiguousLocales(tags: readonly string[], place: string): GlossaryError {
  return new GlossaryError(
    "AMBIGUOUS_LANGUAGES",
    `${place}: terms in ${tags.join(" and ")} found. Give the language as one of these, such as ${tags[0]}.`,
  );
}

/** The two sides of a file. Where it has two languages, one wanted side settles both, and else `usualSource` does. */
export function chooseLanguages(
  present: readonly string[],
  wanted: Languages,
  usualSource: string | undefined,
  place: string,
): Required<Languages> {
  for (const side of [wanted.source, wanted.target]) if (side) requireTags(present, side, place);
  const [from, to] = [wanted.source, wanted.target].map((side) => side && languageTag(side));
  const otherThan = (tag?: string): string | undefined => {
    if (!tag) return undefined;
    const others = present.filter((other) => !fittingTags(present, tag).includes(other));
    if (others.length === 1) return others[0];
    const bases = new Set(others.map(baseOf).filter((base) => base !== baseOf(tag)));
    return bases.size === 1 ? [...bases][0] : undefined;
  };
  const source = from || otherThan(to) || (usualSource && fittingTags(present, usualSource).length > 0 && usualSource);
  const target = to || otherThan(source || undefined);
  if (source && target) return { source, target };
  throw new GlossaryError(
    "AMBIGUOUS_LANGUAGES",
    `${place}: terms in ${present.join(", ")} found. Give the source and the target language, both of which the file must have.`,
  );
}
