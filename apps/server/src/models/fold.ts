const LIGATURES: Record<string, string> = {
  œ: "oe",
  æ: "ae",
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  "’": "'",
};

/** A text as a search sees it: in lower case, without accents or ligatures, and with single spaces. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[œæßøłđıς’]/g, (letter) => LIGATURES[letter])
    .replace(/\s+/g, " ")
    .trim();
}
