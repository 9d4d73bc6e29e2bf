import { nounCount } from "../rules/readings.js";
import type { LemmaEvidence } from "../seam/language.js";
import { TAG } from "../text/tags.js";

const ADJECTIVE_ENDINGS = ["en", "e", "er", "es", "em"];
/** A stem with no genitive that is this many times rarer than the noun in -e is a name or a slip. */
const RAREST_STEM = 8;

export function germanAdjectiveLemma(form: string, { counts, listed }: LemmaEvidence): string {
  const stem = form.replace(/(?<=...)e[mnrs]?$/, "");
  const siblings = ADJECTIVE_ENDINGS.map((ending) => stem + ending);
  const isInflected = !form.endsWith("er") || [stem, ...siblings].some((other) => other !== form && counts.has(other));
  if (stem === form || !isInflected) return form;
  return siblings.map((sibling) => listed(sibling, TAG.ADJ)).find(Boolean) ?? stem.replace(/bl$/, "bel");
}

/** Many singulars end in -e, and their stems occur as names. Only a true base has a genitive. */
export function isGermanNounBase(base: string, form: string, { counts }: LemmaEvidence): boolean | undefined {
  const count = (word: string): number => nounCount(counts.get(word));
  if (form !== `${base}e` || count(`${base}es`) || count(`${base}s`)) return undefined;
  return RAREST_STEM * (counts.get(base)?.[TAG.NOUN] ?? 0) >= count(form);
}
