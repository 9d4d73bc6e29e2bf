import { GlossaryError } from "../glossary-error.js";
import type { Languages } from "../types.js";
import { languageCode } from "./language-label.js";

/** The code of a wanted language. Throws unless it is among those that the file has. */
export function requireLanguage(present: readonly string[], language: string, place: string): string {
  const code = languageCode(language);
  if (present.includes(code)) return code;
  throw new GlossaryError(
    "LANGUAGE_NOT_IN_FILE",
    `${place}: no terms in "${code}", only in ${present.join(", ")}. Use a file that has this language, or correct its language labels.`,
  );
}

/** The two sides among a file's languages. Where it has two, one wanted side settles both, and else `usualSource` does. */
export function chooseLanguages(
  present: readonly string[],
  wanted: Languages,
  usualSource: string | undefined,
  place: string,
): Required<Languages> {
  const [from, to] = [wanted.source, wanted.target].map((side) => side && requireLanguage(present, side, place));
  const otherThan = (code?: string): string | undefined =>
    code && present.length === 2 ? present.find((other) => other !== code) : undefined;
  const source = from || otherThan(to) || present.find((code) => code === usualSource);
  const target = to || otherThan(source);
  if (source && target) return { source, target };
  throw new GlossaryError(
    "AMBIGUOUS_LANGUAGES",
    `${place}: terms in ${present.join(", ")} found. Give the source and the target language, both of which the file must have.`,
  );
}
