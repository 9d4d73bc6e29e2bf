// Misspellings and faults of agreement, which are no variants of a term.

import type { Language } from "../seam/language.js";
import { withoutAccents } from "../text/accents.js";
import type { Corpus } from "../text/corpus.js";
import { isNoun, TAG } from "../text/tags.js";
import { countForms } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";
import { ACCENT_WEIGHT } from "./spellings.js";

/** A hyphen that is seen this often is meant, though it parts no words: *co-operation*. */
const MEANT_HYPHEN = 3;

/** Each form in lower case, mended if it has lost an accent or has kept a hyphen from the end of a line. */
export function mendSpellings(corpus: Corpus, language: Language): string[] {
  const { ids, lemmas, tags } = corpus.vocabulary;
  const lower = corpus.forms.map(language.lower);
  const counts = new Map<string, number>();
  for (const [id, count] of countForms(corpus).entries()) tally(counts, lower[id], count);
  const isPlain = (form: string): boolean => !/[^\0-\x7f]/.test(form);
  const weight = (form: string): number => (counts.get(form) ?? 0) * (isPlain(form) ? 1 : ACCENT_WEIGHT);
  const keyOf = (form: string): string => `${ids.get(form)} ${isPlain(form) ? form : withoutAccents(form)}`;
  // Accents tell the forms of a verb apart, and German's umlaut a plural from its singular.
  const isFolded = (form: string): boolean => Boolean(language.headFirst) && tags[ids.get(form) ?? -1] <= TAG.ADJ;
  const best = new Map<string, string>();
  for (const form of counts.keys()) {
    if (isFolded(form) && weight(form) > weight(best.get(keyOf(form)) ?? "")) best.set(keyOf(form), form);
  }
  const isBroken = (form: string): boolean =>
    form.includes("-") &&
    !(lemmas[ids.get(form) ?? -1] ?? "-").includes("-") &&
    (counts.get(form) ?? 0) < MEANT_HYPHEN &&
    (language.compounding !== undefined || !form.split("-").every((piece) => piece.length > 2 && ids.has(piece)));
  return lower.map((written) => {
    const form = isBroken(written) ? written.replaceAll("-", "") : written;
    return (isFolded(form) && best.get(keyOf(form))) || form;
  });
}

/** Makes a test of whether the adjective after a head has another number or gender: *puissance réactif*. */
export function disagreement(corpus: Corpus, lower: readonly string[], language: Language): (head: number) => boolean {
  const { formIds, wordIds, tags, vocabulary } = corpus;
  const { genders, singularAdjective } = language;
  if (!genders || !singularAdjective) return () => false;
  const votes = lower.map((form) => Number(genders.feminine.test(form)) - Number(genders.masculine.test(form)));
  const femininity = new Int32Array(vocabulary.lemmas.length);
  for (let token = 1; token < tags.length; token++) {
    if (isNoun(tags[token])) femininity[wordIds[token]] += votes[formIds[token - 1]];
  }
  return (head) => {
    if (!isNoun(tags[head]) || tags[head + 1] !== TAG.ADJ) return false;
    const [noun, adjective] = [lower[formIds[head]], lower[formIds[head + 1]]];
    const singular = singularAdjective(adjective, vocabulary.lemmas[wordIds[head + 1]]);
    const isPlural = /[sx]$/.test(noun) && noun !== vocabulary.lemmas[wordIds[head]];
    if (isPlural ? !/[sx]$/.test(adjective) : singular !== adjective && !/[sx]$/.test(noun)) return true;
    const gender = femininity[wordIds[head]];
    return gender !== 0 && (gender > 0 ? genders.masculineAdjective : genders.feminineAdjective).test(singular);
  };
}
