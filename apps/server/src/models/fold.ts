import { withoutAccents } from "@phrasalign/languages/accents";

/** What a search also folds, beyond accents, *œ* and *ß*. */
const LIGATURES: Record<string, string> = {
  æ: "ae",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  "’": "'",
};

/** A text as a search sees it: in lower case, without accents or ligatures, and with single spaces. */
export function fold(text: string): string {
  return withoutAccents(text.normalize("NFKD").toLowerCase())
    .replace(/[æøłđıς’]/g, (letter) => LIGATURES[letter])
    .replace(/\s+/g, " ")
    .trim();
}
