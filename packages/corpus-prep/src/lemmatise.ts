import { DESCRIBED_LANGUAGES, type Language } from "./language.js";
import { uninflect } from "./stemming.js";
import { TAG } from "./tags.js";

/** The tag of a form by itself. Any open-class word counts as a noun. */
export function tagOf(form: string, language: Language): number {
  const closed = language.functionWords.get(form.toLowerCase());
  if (closed !== undefined) return closed;
  if (!/\p{L}/u.test(form)) return /\p{N}/u.test(form) ? TAG.NUM : TAG.PUNCT;
  // A lone letter, or a name such as `x2` or `e.g`, is no word; one Chinese character is.
  return /\p{Lo}|\p{L}\p{M}*\p{L}/u.test(form) && !/^\d+\p{L}{0,3}$/u.test(form) ? TAG.NOUN : TAG.SYM;
}

/**
 * Each lower-case form → its lemma, which is always one of the forms. A described language loses its inflectional
 * endings. In any other, forms with one Snowball stem (Porter 2001) share the shortest of them as their lemma.
 */
export async function lemmatise(forms: ReadonlySet<string>, language: Language): Promise<Map<string, string>> {
  if (DESCRIBED_LANGUAGES.includes(language.code)) {
    return new Map(Array.from(forms, (form) => [form, uninflect(form, language, (word) => forms.has(word))]));
  }
  const { default: snowball } = await import("snowball-stemmers");
  const name = new Intl.DisplayNames("en", { type: "language" }).of(language.code)?.toLowerCase() ?? "";
  const stemmer = snowball.algorithms().includes(name) ? snowball.newStemmer(name) : undefined;
  const shortest = new Map<string, string>();
  const lemmas = new Map<string, string>();
  for (const form of [...forms].sort((a, b) => a.length - b.length)) {
    const stem = stemmer?.stem(form) ?? form;
    if (!shortest.has(stem)) shortest.set(stem, form);
    lemmas.set(form, shortest.get(stem) ?? form);
  }
  return lemmas;
}
