import { baseLanguage, CorpusError, languageName } from "@phrasalign/languages";

/**
 * Warnings, if any. Two corpora in one language are most often one folder given twice, or a manual and a translation
 * that has hardly begun. Throws `LANGUAGES_SAME` for them, unless the user named both languages.
 */
export function checkLanguages(source: string, target: string | undefined, areGiven = true): string[] {
  if (target === undefined || baseLanguage(source) !== baseLanguage(target)) return [];
  if (areGiven)
    return source === target ? ["both corpora are in one language. Check that they are the right two."] : [];
  throw new CorpusError(
    "LANGUAGES_SAME",
    `Both corpora are taken to be in ${languageName(baseLanguage(source))}. Check that they are the right two. If one is only partly translated, or if one language is meant, name both languages.`,
  );
}
