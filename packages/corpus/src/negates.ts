import { loadLanguage, type Vocabulary } from "@phrasalign/languages";

/**
 * Whether a lemma negates: a function word such as *sans*, or a word with a negating affix, such as *wireless* or
 * *无刷*. An affix that other words also start with counts only if the vocabulary has the rest: *stable* for *unstable*.
 */
export function negates(lemma: string, { language, ids }: Pick<Vocabulary, "language" | "ids">): boolean {
  const { negations, negatives, negatingPrefix } = loadLanguage(language);
  if (negations?.test(lemma) || negatives?.test(lemma)) return true;
  const prefix = negatingPrefix?.exec(lemma)?.[0];
  return prefix !== undefined && ids.has(lemma.slice(prefix.length));
}
