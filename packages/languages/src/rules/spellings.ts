import type { Language } from "../seam/language.js";
import { withoutAccents } from "../text/accents.js";
import type { TagCounts } from "../text/tagged-text.js";
import { totalCount } from "./readings.js";

/** Accents tell shorter words apart (*cote*, *côte*). */
const SHORTEST_FOLDED = 5;
/** Accents are lost, on capitals above all, far more often than they are added. */
export const ACCENT_WEIGHT = 3;

/** Maps a lower-case form to the corpus's commonest spelling of it, with or without hyphens and accents. */
export function usualSpellings(counts: TagCounts, language: Language): (form: string) => string {
  const isPlain = (form: string): boolean => /^[a-z-]*$/.test(form);
  const keyOf = (form: string): string => {
    const solid = form.includes("-") ? form.replaceAll("-", "") : form;
    if (isPlain(solid)) return solid;
    // Russian writes the dots at will.
    if (solid.includes("ё")) return solid.replaceAll("ё", "е");
    if (solid.length < SHORTEST_FOLDED) return solid.replace("œ", "oe");
    if (!language.headFirst) return solid.replaceAll("ß", "ss");
    // A last accented vowel is an inflection (*mesure*, *mesuré*).
    const ending = /[éóá]e?s?$/.exec(solid)?.[0] ?? "";
    return withoutAccents(solid.slice(0, solid.length - ending.length)) + ending;
  };
  const weight = (form: string): number =>
    totalCount(counts.get(form)) * (language.headFirst && !isPlain(form) ? ACCENT_WEIGHT : 1);
  const best = new Map<string, string>();
  for (const form of counts.keys()) {
    const key = keyOf(form);
    const rival = best.get(key);
    if (rival === undefined || weight(form) > weight(rival)) best.set(key, form);
  }
  return (form) => best.get(keyOf(form)) ?? form;
}
