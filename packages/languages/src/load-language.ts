import { LANGUAGES } from "./list.js";
import { anyOther } from "./other/any-other.js";
import { dictionaryForms } from "./rules/dictionary-form.js";
import { formsByGrammar } from "./rules/forms-by-grammar.js";
import { tokenise } from "./rules/tokenise.js";
import type { Language } from "./seam/language.js";
import { baseLanguage } from "./text/language-codes.js";
import { TAG, type Tag } from "./text/tags.js";

const loaded = new Map<string, Language>();

/** A text in lower case, as the corpora of a language have it. */
export const lowerCase = (text: string, code: string): string => loadLanguage(code).lower(text);

/** The language of a tag such as `fr` or `pt-BR`. One that has no folder is read by its stop words and stems. */
export function loadLanguage(locale: string): Language {
  const known = loaded.get(locale);
  if (known) return known;
  const code = baseLanguage(locale);
  const data = LANGUAGES.get(code) ?? anyOther(code);
  const listed = (words: string): string[] => words.match(/\S+/g) ?? [];
  const tagged = Object.entries(data.functionWords).flatMap(([tag, words]) =>
    listed(words).map((word) => [word, TAG[tag as Tag]] as const),
  );
  const language: Language = {
    ...data,
    code,
    functionWords: new Map(tagged),
    links: new Set(listed(data.links)),
    articles: new Set(listed(data.articles)),
    lower: data.lower ?? ((text) => text.toLowerCase()),
    segment: (text) => (data.segment ?? tokenise)(text, language),
    loadTagging: async (weights) => (await import("./rules/load-tagging.js")).loadTagging(language, weights),
    dictionaryForms: (corpus) =>
      (data.dictionaryForms ?? (data.hasGrammar ? formsByGrammar : dictionaryForms))(corpus, language),
  };
  loaded.set(locale, language);
  return language;
}
