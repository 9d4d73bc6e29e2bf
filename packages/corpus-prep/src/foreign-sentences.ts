import { DESCRIBED_LANGUAGES, type Language, loadLanguage } from "./language.js";
import type { Token } from "./tokenise.js";

/** Whether another language's function words clearly outnumber those of the corpus's own. */
export function isForeign(sentence: readonly Token[], language: Language): boolean {
  if (language.functionWords.size === 0) return false;
  // Single letters are as often symbols as words.
  const words = sentence.filter(({ form }) => form.length > 1).map(({ form }) => form.toLowerCase());
  const count = ({ functionWords }: Language): number => words.filter((word) => functionWords.has(word)).length;
  const own = count(language);
  return DESCRIBED_LANGUAGES.some((code) => code !== language.code && count(loadLanguage(code)) > 1.5 * own + 0.5);
}
