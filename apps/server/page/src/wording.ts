import { isolated } from "./writing-direction.js";

/** "Portuguese (Brazil)" sorts beside "Portuguese", as "Brazilian Portuguese" would not. */
const LANGUAGES = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
const NUMBERS = new Intl.NumberFormat("en");

/** A client's termbase may label a language with anything, which then stands for itself. */
export function languageName(code: string): string {
  try {
    return LANGUAGES.of(code) ?? code;
  } catch {
    return code;
  }
}

export const figure = (count: number): string => NUMBERS.format(count);

export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Rounded down, so that what shows as 80% passes a threshold of 80%. */
export const percent = (share: number): string => `${Math.floor(100 * share + 1e-9)}%`;

export const direction = (languages: { sourceLanguage: string; targetLanguage: string }): string =>
  `${languageName(languages.sourceLanguage)} → ${languageName(languages.targetLanguage)}`;

/** A term, or a term and its translation, inside a message. */
export const quoted = (...terms: string[]): string => `“${terms.map(isolated).join(" → ")}”`;

/** A typed term as the server spells it. */
export const tidied = (typed: string): string => typed.normalize().replace(/\s+/g, " ").trim();
