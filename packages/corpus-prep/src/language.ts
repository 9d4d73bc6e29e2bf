import { CorpusError } from "./errors.js";
import { anyOther } from "./languages/any-other.js";
import { de } from "./languages/de.js";
import { en } from "./languages/en.js";
import { es } from "./languages/es.js";
import { fr } from "./languages/fr.js";
import type { LanguageData } from "./languages/language-data.js";
import { zh } from "./languages/zh.js";
import { TAG, type Tag } from "./tags.js";

/** A language's data, ready for look-ups. All words are in lower case. */
export interface Language extends Omit<LanguageData, "functionWords" | "links" | "articles"> {
  readonly code: string;
  readonly functionWords: ReadonlyMap<string, number>;
  readonly links: ReadonlySet<string>;
  readonly articles: ReadonlySet<string>;
  /** A text in lower case, by this language's alphabet. */
  readonly lower: (text: string) => string;
}

const DESCRIBED = new Map(Object.entries({ en, fr, es, de }));

/** The languages that ship with a tagger. Any other but Chinese is read by its stop words. */
export const DESCRIBED_LANGUAGES = [...DESCRIBED.keys()];

/** The table of names is slow to load, and most queries never need it. */
const nameOf = (code: string): string | undefined =>
  new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code);

/** `fr` for `fr`, `FR`, `fr-CA`, `fr_FR` and `fra`. Throws `LANGUAGE_UNKNOWN` for what is no language code. */
export function languageCode(given: string): string {
  const primary = /^[a-z]{2,3}(?=$|[-_])/i.exec(given.trim())?.[0];
  const code = primary && new Intl.Locale(primary).language;
  if (code && nameOf(code)) return code;
  throw new CorpusError("LANGUAGE_UNKNOWN", `"${given}" is not a language code. Use one such as en, fr, es or de.`);
}

/** The whole BCP 47 tag: `pt-BR` for `pt_br`, `sr-Latn` for `srp-latn`. Throws `LANGUAGE_UNKNOWN` as `languageCode` does. */
export function languageTag(given: string): string {
  languageCode(given);
  try {
    // A POSIX locale ends in its encoding: `fr_FR.UTF-8`.
    return new Intl.Locale(
      given
        .trim()
        .replace(/[.@].*/, "")
        .replaceAll("_", "-"),
    ).baseName;
  } catch {
    throw new CorpusError(
      "LANGUAGE_UNKNOWN",
      `"${given}" is not a language tag. Use one such as pt, pt-BR or sr-Latn.`,
    );
  }
}

/** `pt` for `pt-BR`. Taggers, stop lists and a review's decisions go by it. */
export const baseLanguage = (tag: string): string => tag.split("-", 1)[0];

/** The English name of a language, for messages. */
export function languageName(code: string): string {
  return nameOf(code) ?? code;
}

/** In these the capital of *i* is *İ*, and *I* is that of *ı*. Casing by locale is slower, so no other language does it. */
const DOTTED_CAPITALS = ["tr", "az"];

const loaded = new Map<string, Language>();

/** A text in lower case, as the corpora of a language have it. */
export const lowerCase = (text: string, code: string): string => loadLanguage(code).lower(text);

export function loadLanguage(locale: string): Language {
  const known = loaded.get(locale);
  if (known) return known;
  const code = baseLanguage(locale);
  const data = code === "zh" ? zh : (DESCRIBED.get(code) ?? anyOther(code));
  const listed = (words: string): string[] => words.match(/\S+/g) ?? [];
  const tagged = Object.entries(data.functionWords).flatMap(([tag, words]) =>
    listed(words).map((word) => [word, TAG[tag as Tag]] as const),
  );
  const language = {
    ...data,
    code,
    functionWords: new Map(tagged),
    links: new Set(listed(data.links)),
    articles: new Set(listed(data.articles)),
    lower: DOTTED_CAPITALS.includes(code)
      ? (text: string) => text.toLocaleLowerCase(code)
      : (text: string) => text.toLowerCase(),
  };
  loaded.set(locale, language);
  return language;
}
