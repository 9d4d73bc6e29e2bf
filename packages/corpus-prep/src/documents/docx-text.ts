import { isFalse, linkedText, mainPart, NOT_PROSE, relationshipsOf } from "./office-parts.js";
import { PARAGRAPH_BREAK, Prose } from "./prose.js";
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
  /** For each field that is open, whether its code is being read. Its result comes after that. */
  const inCode: boolean[] = [];
  const write = (text: string, isRaised = false): void => {
    if (!hidden.at(-1) && !inCode.includes(true)) prose.write(text, isRaised);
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
      else if (name === "fldChar") {
        const step = attribute(element, "fldCharType");
        if (step !== "begin") inCode.pop();
        if (step !== "end") inCode.push(step === "begin");
      } else if (parent.name === "r") write(CHARACTERS.get(name) ?? "");
    },
    text: (text, { name, isRaised }) => name === "t" && write(text, isRaised),
    close({ name }) {
      if (name === "p" || name === "r") hidden.pop();
      if (name === "txbxContent") prose.endAside();
      if (name !== "p") return;
      prose.write(PARAGRAPH_BREAK);
      // A field that is never closed must not swallow the rest of the document.
      inCode.length = 0;
    },
  });
  return prose.toString();
}

/**
 * The body, tables, text boxes, diagrams and notes of a Word file, with tracked changes accepted. Headers, footers,
 * comments and hidden text are left out.
 */
export async function docxText(bytes: Buffer): Promise<string> {
  const file = await ZipPackage.open(bytes);
  const main = await mainPart(file, "word/document.xml");
  const links = await relationshipsOf(file, main);
  const styles = links.find(({ kind }) => kind === "styles");
  const hides = hidingStyles(styles ? await file.read(styles.part) : "");
  const notes = links.filter(({ kind }) => kind === "footnotes" || kind === "endnotes").map(({ part }) => part);
  const texts: string[] = [];
  for (const part of [main, ...notes]) texts.push(storyText(await file.read(part), hides));
  return [...texts, await linkedText(file, main)].join(PARAGRAPH_BREAK);
}
