import { unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import { htmlText } from "./html-text.js";
import { LIMITS, MIB, tooLarge } from "./limits.js";

/** The file with its XML parts alone. A part is unpacked to no more than its declared size, so the limit holds. */
function markupOf(bytes: Buffer): Buffer {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > LIMITS["DOCX markup"] * MIB) throw tooLarge("DOCX markup");
      return true;
    },
  });
  return Buffer.from(zipSync(parts, { level: 0 }));
}

/** The body, tables and notes of a Word file, with tracked changes accepted. Headers, footers and comments are left out. */
export async function docxText(bytes: Buffer): Promise<string> {
  // Mammoth's raw text has no footnotes, and runs the words on either side of a line break together.
  const { value } = await mammoth.convertToHtml(
    { buffer: markupOf(bytes) },
    { convertImage: mammoth.images.imgElement(async () => ({ src: "" })) },
  );
  return htmlText(value);
}
