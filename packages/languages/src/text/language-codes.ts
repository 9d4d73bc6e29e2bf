import { CorpusError } from "./errors.js";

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
