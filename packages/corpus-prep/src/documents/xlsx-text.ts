import { linkedText, listedParts, mainPart, relationshipsOf } from "./office-parts.js";
import { PARAGRAPH_BREAK } from "./prose.js";
import { findElements, walkXml } from "./walk-xml.js";
import { ZipPackage } from "./zip-package.js";

/** Excel writes a character that XML forbids as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Calls `onString` for each shared string (`si`) or each cell (`c`), with the cell's type. */
function readStrings(xml: string, item: "si" | "c", onString: (text: string, type?: string) => void): void {
  let text = "";
  walkXml(xml, {
    open(element) {
      // The reading of Japanese text.
      element.isDropped = element.name === "rPh";
      if (element.name === item) text = "";
    },
    text(piece, { name }) {
      if (name === "t" || name === "v") text += piece;
    },
    close: ({ name, attributes }) => name === item && onString(unescaped(text), attributes.t),
  });
}

/** The text cells of a workbook, row by row and each as a paragraph, and its text boxes. Hidden sheets are left out. */
export async function xlsxText(bytes: Buffer): Promise<string> {
  const file = await ZipPackage.open(bytes);
  const main = await mainPart(file, "xl/workbook.xml");
  const links = await relationshipsOf(file, main);
  const sheets = findElements(await file.read(main), "sheet");
  if (sheets.length === 0) throw new Error("A workbook has at least one sheet.");
  const shown = sheets.filter(({ attributes }) => !/hidden/i.test(attributes.state));
  const [shared, texts]: string[][] = [[], []];
  const table = links.find(({ kind }) => kind === "sharedStrings");
  if (table) readStrings(await file.read(table.part), "si", (text) => shared.push(text));
  const used = new Set<number>();
  for (const part of listedParts(shown, links)) {
    readStrings(await file.read(part), "c", (text, type) => {
      if (type === "inlineStr" || type === "str") texts.push(text);
      if (type !== "s" || text === "") return;
      const at = Number(text);
      // A small file can name one long string in a million cells.
      if (used.has(at)) file.count(shared[at].length);
      used.add(at);
      texts.push(shared[at]);
    });
    texts.push(await linkedText(file, part));
  }
  return texts.join(PARAGRAPH_BREAK);
}
