/**
 * A phrase less its case, Unicode composition, apostrophe style and spacing. Runs of white space count as one space,
 * and as none at either end or beside an apostrophe. Accents, hyphens and inflection still count.
 */
export function phraseKey(phrase: string): string {
  return phrase
    .toLowerCase()
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/ ?['’‘ʼ] ?/g, "'")
    .trim();
}
