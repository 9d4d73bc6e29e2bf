import { posix } from "node:path";
import { PARAGRAPH_BREAK, Prose } from "./prose.js";
import { attribute, dropEnclosing, findElements, walkXml, type XmlElement } from "./walk-xml.js";
import { resolveLink, type ZipPackage } from "./zip-package.js";

/** A link from one part of a DOCX, PPTX or XLSX file to another (ECMA-376, part 2). */
export interface Relationship {
  readonly id: string;
  /** The last step of its type's address, such as `footnotes`. */
  readonly kind: string;
  readonly part: string;
}

/** Parts that hold DrawingML text: a speaker's notes, SmartArt, charts, and the text boxes of a sheet. */
const DRAWN = new Set(["notesSlide", "diagramData", "chart", "drawing"]);
/** Placeholders for the date, footer, header and slide number. */
const RUNNING = new Set(["dt", "ftr", "hdr", "sldNum"]);
/** An equation, and the copy of a shape that is kept for older programs. */
export const NOT_PROSE = ["oMath", "Fallback"];

export const isFalse = (value: string | undefined): boolean => value === "0" || value === "false" || value === "off";

/** A part's links to parts that exist. */
export async function relationshipsOf(file: ZipPackage, part: string): Promise<Relationship[]> {
  const { dir, base } = posix.parse(part);
  const name = posix.join(dir, "_rels", `${base}.rels`);
  if (!file.has(name)) return [];
  return findElements(await file.read(name), "Relationship")
    .map(({ attributes: { Id, Type, Target } }) => ({
      id: Id,
      kind: posix.basename(Type),
      part: resolveLink(dir, Target ?? ""),
    }))
    .filter((link) => file.has(link.part));
}

/** The name of the part from which all others are reached. */
export async function mainPart(file: ZipPackage, usual: string): Promise<string> {
  return (await relationshipsOf(file, "")).find(({ kind }) => kind === "officeDocument")?.part ?? usual;
}

/** The parts that a list of slides or sheets names, in its order. */
export function listedParts(items: readonly XmlElement[], links: readonly Relationship[]): string[] {
  const parts = new Map(links.map(({ id, part }) => [id, part]));
  return items.map(({ attributes }) => {
    // A slide has a plain `id` too.
    const part = parts.get(attributes[Object.keys(attributes).find((key) => key.endsWith(":id")) ?? ""]);
    if (part === undefined) throw new Error("A listed part is missing.");
    return part;
  });
}

/** The text of a slide, a diagram or a chart, or undefined for a hidden slide. */
export function drawingText(xml: string): string | undefined {
  const prose = new Prose();
  let isShown = true;
  walkXml(xml, {
    open(element, parent) {
      const { name, attributes } = element;
      element.isDropped =
        NOT_PROSE.includes(name) || (name === "fld" && /^(?:slidenum|datetime)/.test(attributes.type));
      if (name === "sld") isShown = !isFalse(attributes.show);
      if (name === "br") prose.write("\n");
      if (name === "rPr") parent.isRaised = Number.parseFloat(attributes.baseline) > 0;
      const isHidden = name === "cNvPr" && !isFalse(attribute(element, "hidden") ?? "0");
      if (isHidden && parent.parent) parent.parent.isDropped = true;
      if (name === "ph" && RUNNING.has(attributes.type)) dropEnclosing(element, "sp");
    },
    text: (text, { name, isRaised }) => name === "t" && prose.write(text, isRaised),
    close: ({ name }) => name === "p" && prose.write(PARAGRAPH_BREAK),
  });
  return isShown ? prose.toString() : undefined;
}

/** The text of the drawings that a part links to, and of those that they link to. Each is read once. */
export async function linkedText(file: ZipPackage, part: string): Promise<string> {
  const [parts, texts] = [new Set([part]), [] as (string | undefined)[]];
  for (const one of parts) {
    if (one !== part) texts.push(drawingText(await file.read(one)));
    for (const link of await relationshipsOf(file, one)) if (DRAWN.has(link.kind)) parts.add(link.part);
  }
  return texts.join(PARAGRAPH_BREAK);
}
