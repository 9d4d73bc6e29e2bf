import { drawingText, linkedText, listedParts, mainPart, relationshipsOf } from "./office-parts.js";
import { PARAGRAPH_BREAK } from "./prose.js";
import { findElements } from "./walk-xml.js";
import { ZipPackage } from "./zip-package.js";

/** The slides in their order, each with its diagrams and its speaker's notes. Hidden slides are left out. */
export async function pptxText(bytes: Buffer): Promise<string> {
  const file = await ZipPackage.open(bytes);
  const main = await mainPart(file, "ppt/presentation.xml");
  const presentation = await file.read(main);
  if (findElements(presentation, "presentation").length === 0) throw new Error("It is no presentation.");
  // Sections list the slides again, deeper down.
  const slides = findElements(presentation, "sldId").filter(({ parent }) => parent?.parent?.name === "presentation");
  const texts: string[] = [];
  for (const part of listedParts(slides, await relationshipsOf(file, main))) {
    const text = drawingText(await file.read(part));
    if (text !== undefined) texts.push(text, await linkedText(file, part));
  }
  return texts.join(PARAGRAPH_BREAK);
}
