/** By their ISO 15924 codes. Not every browser has `Intl.Locale`'s `getTextInfo`. */
const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"];
const RIGHT_TO_LEFT_LETTER = new RegExp(RIGHT_TO_LEFT.map((script) => `\\p{sc=${script}}`).join("|"), "u");

/** Empty for a label of a client's termbase that is no language tag. */
function scriptOf(lang: string): string {
  try {
    return new Intl.Locale(lang).maximize().script ?? "";
  } catch {
    return "";
  }
}

/**
 * The attributes of an element that holds `text`, or of a field if there is none. `dir="auto"` goes by the first
 * letter, and so would turn round a Hebrew phrase that starts with *USB*. One such as *C++* stays left to right.
 */
export function writtenIn(lang: string, text?: string): { lang: string; dir: "ltr" | "rtl" } {
  const isRightToLeft =
    (text === undefined || RIGHT_TO_LEFT_LETTER.test(text)) && RIGHT_TO_LEFT.includes(scriptOf(lang));
  return { lang, dir: isRightToLeft ? "rtl" : "ltr" };
}

/** A term for use inside an English message, where two right-to-left terms would otherwise change places. */
export const isolated = (term: string): string => (RIGHT_TO_LEFT_LETTER.test(term) ? `\u2067${term}\u2069` : term);
