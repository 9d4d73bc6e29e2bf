import { CorpusError } from "@phrasalign/languages";
import { decodeDocument } from "./decode-document.js";
import type { DocumentText } from "./document-text.js";
import { formatOf } from "./formats.js";
import { htmlText } from "./html-text.js";
import { DEEPEST } from "./limits.js";
import { isFalse, linkedText, mainPart, NOT_PROSE, relationshipsOf } from "./office-parts.js";
import { PARAGRAPH_BREAK, Prose } from "./prose.js";
import { rtfText } from "./rtf-text.js";
import { rubyBase } from "./ruby-field.js";
import { attribute, dropEnclosing, walkXml, type XmlElement } from "./walk-xml.js";
import { ZipPackage } from "./zip-package.js";

/** Tracked deletions, formatting from before a tracked change, and the reading above a ruby's base text. */
const DROPPED = new Set([...NOT_PROSE, "del", "moveFrom", "rPrChange", "pPrChange", "rt"]);
const CHARACTERS = new Map([
  ["br", "\n"],
  ["cr", "\n"],
  ["tab", " "],
  ["ptab", " "],
  ["sym", " "],
  ["noBreakHyphen", "-"],
]);

const isOn = (toggle: XmlElement): boolean => !isFalse(attribute(toggle, "val"));

/** Whether each style that says so, itself or through the style that it is based on, hides its text. */
function hidingStyles(xml: string): Map<string | undefined, boolean> {
  const [hides, heirs] = [new Map<string | undefined, boolean>(), new Map<string | undefined, string[]>()];
  let style = "";
  walkXml(xml, {
    open(element, parent) {
      element.isDropped = DROPPED.has(element.name);
      if (element.name === "style") style = attribute(element, "styleId") ?? "";
      if (element.name === "vanish" && parent.parent?.name === "style") hides.set(style, isOn(element));
      if (element.name !== "basedOn") return;
      const base = attribute(element, "val");
      if (!heirs.get(base)?.push(style)) heirs.set(base, [style]);
    },
  });
  for (const [base, isHidden] of hides) {
    for (const heir of heirs.get(base) ?? []) if (!hides.has(heir)) hides.set(heir, isHidden);
  }
  return hides;
}

/** The text of the body or of the notes (ECMA-376, part 1, chapter 17). A run counts whatever wraps it. */
function storyText(xml: string, hides: Map<string | undefined, boolean>): string {
  const prose = new Prose();
  /** For each paragraph and run that is open, whether it is hidden. */
  const hidden = [false];
  /** The fields that are open. Each has a code, and may have a result after that. */
  const fields: { code: string; inCode: boolean; hasResult?: boolean }[] = [];
  const write = (text: string, isRaised = false): void => {
    const field = fields.at(-1);
    if (text === "" || field?.inCode) return;
    if (field) field.hasResult = true;
    if (!hidden.at(-1) && !fields.some(({ inCode }) => inCode)) prose.write(text, isRaised);
  };
  const endField = (): void => {
    const field = fields.pop();
    if (field && !field.hasResult) write(rubyBase(field.code));
  };
  walkXml(xml, {
    open(element, parent) {
      const { name } = element;
      const run = parent.parent?.name === "r" ? parent.parent : undefined;
      element.isDropped = DROPPED.has(name);
      if (name === "p" || name === "r") hidden.push(hidden.at(-1) === true);
      else if (name === "pStyle" || (name === "rStyle" && run)) {
        hidden[hidden.length - 1] = hides.get(attribute(element, "val")) ?? hidden[hidden.length - 1];
      } else if (name === "vanish" && run) hidden[hidden.length - 1] = isOn(element);
      else if (name === "vertAlign" && run) run.isRaised = attribute(element, "val") === "superscript";
      else if (name === "showingPlcHdr" && isOn(element)) dropEnclosing(element, "sdt");
      else if (name === "txbxContent") prose.startAside();
      else if (name === "fldSimple") fields.push({ code: attribute(element, "instr") ?? "", inCode: false });
      else if (name === "fldChar") {
        const step = attribute(element, "fldCharType");
        if (step === "begin") fields.push({ code: "", inCode: true });
        else if (step === "end") endField();
        else if (fields.length > 0) fields[fields.length - 1].inCode = false;
      } else if (parent.name === "r") write(CHARACTERS.get(name) ?? "");
    },
    text(text, { name, isRaised }) {
      if (name === "t") write(text, isRaised);
      if (name === "instrText" && fields.length > 0) fields[fields.length - 1].code += text;
    },
    close({ name }) {
      if (name === "p" || name === "r") hidden.pop();
      if (name === "txbxContent") prose.endAside();
      if (name === "fldSimple") endField();
      if (name !== "p") return;
      prose.write(PARAGRAPH_BREAK);
      // A field that is never closed must not swallow the rest of the document.
      fields.length = 0;
    },
  });
  return prose.toString();
}

/** The text of a file that is inserted whole (`altChunk`), or undefined if it is in a format that is not read. */
async function insertedText(
  file: ZipPackage,
  part: string,
  unread: string[],
  depth: number,
): Promise<string | undefined> {
  const bytes = await file.bytesOf(part);
  const start = bytes.toString("latin1", 0, 200);
  // Programs name such a part as they please, often `.dat` or `.bin`, so its content counts first.
  if (start.startsWith("PK\x03\x04")) {
    return depth < DEEPEST.archives ? packageText(await ZipPackage.open(bytes, file), unread, depth + 1) : undefined;
  }
  if (start.startsWith("{\\rtf")) return rtfText(bytes);
  if (/\.(?:mht|mhtml|xml)$/i.test(part) || /^MIME-Version:/im.test(start)) return undefined;
  const text = [...decodeDocument(bytes)].join("");
  return formatOf(part) === "HTML" || /^\s*</.test(text) ? htmlText(text) : text;
}

/** Adds to `unread` the names of the inserted files that it leaves out. */
async function packageText(file: ZipPackage, unread: string[], depth: number): Promise<string> {
  const main = await mainPart(file, "word/document.xml");
  const links = await relationshipsOf(file, main);
  const styles = links.find(({ kind }) => kind === "styles");
  const hides = hidingStyles(styles ? await file.read(styles.part) : "");
  const notes = links.filter(({ kind }) => kind === "footnotes" || kind === "endnotes").map(({ part }) => part);
  const texts: string[] = [];
  for (const part of [main, ...notes]) texts.push(storyText(await file.read(part), hides));
  for (const { part } of links.filter(({ kind }) => kind.toLowerCase() === "afchunk")) {
    const text = await insertedText(file, part, unread, depth);
    if (text === undefined) unread.push(part);
    else texts.push(text);
  }
  return [...texts, await linkedText(file, main)].join(PARAGRAPH_BREAK);
}

/**
 * The body, tables, text boxes, diagrams, notes and inserted files of a Word file, with tracked changes accepted.
 * Headers, footers, comments and hidden text are left out.
 */
export async function docxText(bytes: Buffer): Promise<DocumentText> {
  const unread: string[] = [];
  const text = await packageText(await ZipPackage.open(bytes), unread, 0);
  if (unread.length === 0) return { pieces: [text] };
  const cause = "it is content that another program inserted in a format that is not read. Save the file again in Word";
  if (text.trim() === "") throw new CorpusError("DOCUMENT_UNREADABLE", cause);
  return { pieces: [text], gap: { part: unread.join(", "), cause } };
}
