import { loadLanguage } from "./language.js";
import { uninflect } from "./stemming.js";
import { tokenise } from "./tokenise.js";

/** Makes keys that are equal for phrases that differ only in case, accents, hyphens, inflection and linking words. */
export function termKey(code: string): (phrase: string) => string {
  const language = loadLanguage(code);
  return (phrase) =>
    tokenise(phrase.replaceAll("-", " "), language)
      .map(({ form }) => language.lower(form))
      .filter((form) => !language.links.has(form) && !language.articles.has(form))
      .map((form) => withoutAccents(uninflect(form, language, () => true)).replace(/(?<=...)e$/, ""))
      .join("");
}

/** *Éole* → *Eole*, *cœur* → *coeur*, *Maß* → *Mass*. */
export function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("œ", "oe")
    .replaceAll("ß", "ss");
}
