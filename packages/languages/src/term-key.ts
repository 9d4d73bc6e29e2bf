import { loadLanguage } from "./load-language.js";
import { uninflect } from "./rules/stemming.js";
import { withoutAccents } from "./text/accents.js";

/** Makes keys that are equal for phrases that differ only in case, accents, hyphens, inflection and linking words. */
export function termKey(code: string): (phrase: string) => string {
  const language = loadLanguage(code);
  return (phrase) =>
    language
      .segment(phrase.replaceAll("-", " "))
      .map(({ form }) => language.lower(form))
      .filter((form) => !language.links.has(form) && !language.articles.has(form))
      .map((form) => withoutAccents(uninflect(form, language, () => true)).replace(/(?<=...)e$/, ""))
      .join("");
}
