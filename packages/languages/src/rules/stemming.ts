import type { Language } from "../seam/language.js";

/** Takes inflectional endings off a lower-case form for as long as that gives a word that `exists`. */
export function uninflect(
  form: string,
  language: Language,
  exists: (word: string) => boolean,
  earlier: readonly string[] = [],
): string {
  for (const { 0: ending, 1: replacement } of language.endings) {
    if (!ending.test(form)) continue;
    const shorter = form.replace(ending, replacement);
    // Two endings may each be the other's plural: *-nie* and *-nia* in Polish.
    if (exists(shorter) && !earlier.includes(shorter)) return uninflect(shorter, language, exists, [...earlier, form]);
  }
  return form;
}
