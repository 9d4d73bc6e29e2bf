import { posix } from "node:path";
import { CorpusError } from "@phrasalign/languages";
import { htmlText } from "./html-text.js";
import { PARAGRAPH_BREAK } from "./prose.js";
import { findElements } from "./walk-xml.js";
import { resolveLink, ZipPackage } from "./zip-package.js";

const ENCRYPTION = "META-INF/encryption.xml";

/** The chapters of a book in reading order (EPUB 2 and 3), less its table of contents. */
export async function epubText(bytes: Buffer): Promise<string> {
  const file = await ZipPackage.open(bytes);
  const root = findElements(await file.read("META-INF/container.xml"), "rootfile")[0].attributes["full-path"];
  const description = await file.read(root);
  const items = new Map(findElements(description, "item").map(({ attributes }) => [attributes.id, attributes]));
  // A book without DRM may still list its fonts here.
  const encrypted = file.has(ENCRYPTION) ? findElements(await file.read(ENCRYPTION), "CipherReference") : [];
  const locked = new Set(encrypted.map(({ attributes }) => resolveLink("", attributes.URI)));
  const texts: string[] = [];
  for (const { attributes } of findElements(description, "itemref")) {
    const item = items.get(attributes.idref);
    if (!item?.["media-type"]?.includes("html") || item.properties?.split(" ").includes("nav")) continue;
    const part = resolveLink(posix.dirname(root), item.href);
    if (locked.has(part)) throw new CorpusError("DOCUMENT_UNREADABLE", "it is locked by DRM. Get a copy without it");
    texts.push(htmlText(await file.read(part)));
  }
  return texts.join(PARAGRAPH_BREAK);
}
