import { normalizeUnicode, OPS, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { TextContent } from "pdfjs-dist/types/src/display/api.js";

const LETTER = /[\u0621-\u064a\u066e-\u06d3]/g;

const lettersOf = (text: string): string[] => text.match(LETTER) ?? [];

/**
 * PDF.js reverses Arabic letter by letter, so the letters of a ligature come out swapped: *خلال* as *خالل*. The page's
 * glyphs tell which letters belong together. Mends the items in place.
 */
export async function mendLigatures(page: PDFPageProxy, { items }: TextContent): Promise<void> {
  const arabic = items.filter((item) => "str" in item).filter(({ str }) => lettersOf(str).length > 1);
  if (arabic.length === 0) return;
  const { fnArray, argsArray } = await page.getOperatorList();
  // The page's Arabic letters from left to right, as PDF.js takes them and as they are meant.
  let [taken, meant] = ["", ""];
  for (const [at, operator] of fnArray.entries()) {
    if (operator !== OPS.showText) continue;
    const glyphs: (number | { unicode: string })[] = argsArray[at][0];
    for (const glyph of glyphs) {
      const letters = typeof glyph === "number" ? [] : lettersOf(normalizeUnicode(glyph.unicode));
      taken += letters.join("");
      meant += letters.reverse().join("");
    }
  }
  let end = 0;
  for (const item of arabic) {
    const drawn = lettersOf(item.str).reverse().join("");
    const start = taken.indexOf(drawn, end);
    if (start < 0) continue;
    end = start + drawn.length;
    let at = end;
    item.str = item.str.replace(LETTER, () => meant[--at]);
  }
}
