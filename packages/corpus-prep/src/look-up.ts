import type { Vocabulary } from "./corpus.js";
import { loadLanguage } from "./language.js";
import { tagOf } from "./lemmatise.js";
import { uninflect } from "./stemming.js";
import { isContent } from "./tags.js";
import { tokenise } from "./tokenise.js";

/** A content word of a phrase that comes from outside the corpus. */
export interface PhraseWord {
  /** Its lemma if the corpus has it, else its lower-case form. */
  readonly lemma: string;
  /** Its id in the vocabulary, or -1. */
  readonly id: number;
}

/** Finds the content words of any phrase in a vocabulary. An unknown hyphenated word is looked up by its parts. */
export function lookUpWords(phrase: string, vocabulary: Vocabulary): PhraseWord[] {
  const language = loadLanguage(vocabulary.language);
  const { ids, lemmas } = vocabulary;
  const find = (form: string): PhraseWord[] => {
    if (!isContent(tagOf(form, language))) return [];
    const id = ids.get(form) ?? ids.get(uninflect(form, language, (word) => ids.has(word)));
    if (id !== undefined) return [{ lemma: lemmas[id], id }];
    return form.includes("-") ? form.split("-").flatMap(find) : [{ lemma: form, id: -1 }];
  };
  // Most entries of a dictionary are one plain word, and a large one has millions.
  if (/^[a-zß-öø-ÿ]+$/i.test(phrase)) return find(phrase.toLowerCase());
  return tokenise(phrase, language).flatMap(({ form }) => find(form.toLowerCase()));
}

/** Makes keys that are equal for phrases that differ only in case, accents, hyphens, inflection and linking words. */
export function termKey(code: string): (phrase: string) => string {
  const language = loadLanguage(code);
  return (phrase) =>
    tokenise(phrase.replaceAll("-", " "), language)
      .map(({ form }) => form.toLowerCase())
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
