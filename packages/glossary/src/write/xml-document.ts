import XmlBuilder from "fast-xml-builder";
import { tidyCell } from "../cell.js";

/** Keys are child elements in order, `@name` attributes, and `#text`. An array repeats its element. */
export interface XmlElement {
  [key: string]: string | undefined | XmlElement | readonly (string | XmlElement)[];
}

/** An indented UTF-8 document, whose text is tidied and escaped. */
export function xmlDocument(root: XmlElement): string {
  const builder = new XmlBuilder({
    format: true,
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    suppressEmptyNode: true,
    tagValueProcessor: (_name, text) => tidyCell(String(text)),
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build(root)}`;
}

/** One `<name type="…">text</name>` for each field that has a value. */
export function typedElements(fields: readonly Field[]): XmlElement[] {
  return fields.flatMap(([type, text]) => (text ? [{ "@type": type, "#text": text }] : []));
}

export type Field = readonly [type: string, text: string | undefined];
