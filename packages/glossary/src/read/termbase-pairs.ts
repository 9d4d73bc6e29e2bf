import type { Concept, ConceptTerm, Termbase } from "../concepts.js";
import { GlossaryError } from "../glossary-error.js";
import type { Languages, Pair } from "../types.js";
import { ambiguousLocales, chooseLanguages, likely, requireTags } from "./choose-languages.js";
import { baseOf, languageTag } from "./language-label.js";
import { LIMITS } from "./limits.js";

type Side = (concept: Concept) => ConceptTerm[];

/** The two languages to read, and what picks a concept's terms in each. Throws if the target's locale is in doubt. */
export function chooseSides(
  termbase: Termbase,
  wanted: Languages,
  path: string,
): { languages: Required<Languages>; from: Side; to: Side } {
  const present = languagesOf(termbase);
  const { source, target } = chooseLanguages(present, wanted, mainLanguageOf(termbase, present), path);
  const [from, to] = [source, target].map((side) => sideOf(present, side, path));
  const locales = [...new Set(termbase.concepts.flatMap((concept) => to(concept).map((term) => term.language)))];
  const regional = locales.filter((tag) => tag !== baseOf(tag));
  // Merged files label one language in several ways. Locales are rivals if scripts differ or an entry has two.
  const hasRivals = (concept: Concept): boolean => new Set(to(concept).map((term) => term.language)).size > 1;
  if (
    new Set(regional.map((tag) => likely(tag).script)).size > 1 ||
    (regional.length > 1 && termbase.concepts.some(hasRivals))
  ) {
    throw ambiguousLocales(regional, path);
  }
  return { languages: { source, target }, from, to };
}

/**
 * Each source term of a concept with each of its target terms. A deprecated term may be a source, but no target: such
 * pairs are added to `forbidden`.
 */
export function termbasePairs(termbase: Termbase, wanted: Languages, path: string, forbidden: Pair[] = []): Pair[] {
  if (languagesOf(termbase).length === 0) return [];
  const { from, to } = chooseSides(termbase, wanted, path);
  const pairs: Pair[] = [];
  for (const concept of termbase.concepts) {
    const sources = from(concept);
    const targets = to(concept);
    if (pairs.length + forbidden.length + sources.length * targets.length > LIMITS.pairs) {
      throw new GlossaryError(
        "FILE_TOO_LARGE",
        `${path}: gives more than ${LIMITS.pairs.toLocaleString("en")} pairs. Export only the entries you need.`,
      );
    }
    for (const { text: source } of sources) {
      for (const { text: target, status } of targets)
        (status === "forbidden" ? forbidden : pairs).push({ source, target });
    }
  }
  return pairs;
}

/** The terms in `language`, or else in the file's only or main language. */
export function termbaseTerms(termbase: Termbase, language: string | undefined, path: string): string[] {
  const present = languagesOf(termbase);
  if (present.length === 0) return [];
  const bases = [...new Set(present.map(baseOf))];
  const main = mainLanguageOf(termbase, present);
  const side = language ?? (main && bases.includes(baseOf(main)) ? main : bases.length === 1 && bases[0]);
  if (!side) {
    throw new GlossaryError(
      "AMBIGUOUS_LANGUAGES",
      `${path}: terms in ${present.join(", ")} found. Give the source language.`,
    );
  }
  return termbase.concepts.flatMap(sideOf(present, side, path)).map((term) => term.text);
}

/** Picks a concept's terms in the locales that fit best or, if it has none, in those that stand in for them. */
export function sideOf(present: readonly string[], language: string, path: string): Side {
  const best = requireTags(present, language, path);
  const base = baseOf(best[0]);
  const next = languageTag(language) === base ? present.filter((tag) => baseOf(tag) === base) : [base];
  return (concept) => {
    const terms = concept.terms.filter((term) => best.includes(term.language));
    return terms.length > 0 ? terms : concept.terms.filter((term) => next.includes(term.language));
  };
}

/** The declared language, in all its locales unless they are the file's two sides. */
function mainLanguageOf({ language: mainLanguage }: Termbase, present: readonly string[]): string | undefined {
  return mainLanguage && new Set(present.map(baseOf)).size > 1 ? baseOf(mainLanguage) : mainLanguage;
}

/** The languages that have terms, in the order in which they first come. */
export function languagesOf({ concepts }: Termbase): string[] {
  const languages = new Set<string>();
  for (const concept of concepts) for (const { language } of concept.terms) languages.add(language);
  return [...languages];
}
