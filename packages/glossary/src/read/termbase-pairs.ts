import { GlossaryError } from "../glossary-error.js";
import type { Languages, Pair } from "../types.js";
import { chooseLanguages, requireLanguage } from "./choose-languages.js";
import { LIMITS } from "./limits.js";
import type { Termbase } from "./parse-termbase.js";

/** Each source term of a concept with each of its target terms. A deprecated term may be a source, but no target. */
export function termbasePairs(termbase: Termbase, wanted: Languages, path: string): Pair[] {
  const present = languagesOf(termbase);
  if (present.length === 0) return [];
  const { source, target } = chooseLanguages(present, wanted, termbase.mainLanguage, path);
  const pairs: Pair[] = [];
  for (const concept of termbase.concepts) {
    const sources = concept.filter((term) => term.language === source);
    const targets = concept.filter((term) => term.language === target && !term.deprecated);
    if (pairs.length + sources.length * targets.length > LIMITS.pairs) {
      throw new GlossaryError(
        "FILE_TOO_LARGE",
        `${path}: gives more than ${LIMITS.pairs.toLocaleString("en")} pairs. Export only the entries you need.`,
      );
    }
    for (const from of sources) for (const to of targets) pairs.push({ source: from.text, target: to.text });
  }
  return pairs;
}

/** The terms in `language`, or else in the file's only or main language. */
export function termbaseTerms(termbase: Termbase, language: string | undefined, path: string): string[] {
  const present = languagesOf(termbase);
  if (present.length === 0) return [];
  const side = language ?? (present.length === 1 ? present[0] : present.find((code) => code === termbase.mainLanguage));
  if (!side) {
    throw new GlossaryError(
      "AMBIGUOUS_LANGUAGES",
      `${path}: terms in ${present.join(", ")} found. Give the source language.`,
    );
  }
  const code = requireLanguage(present, side, path);
  return termbase.concepts.flat().flatMap((term) => (term.language === code ? [term.text] : []));
}

function languagesOf({ concepts }: Termbase): string[] {
  const languages = new Set<string>();
  for (const concept of concepts) for (const { language } of concept) languages.add(language);
  return [...languages];
}
