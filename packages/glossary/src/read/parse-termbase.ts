import { SaxesParser } from "saxes";
import type { Concept, ForeignField, Termbase } from "../concepts.js";
import { GlossaryError } from "../glossary-error.js";
import { ENTRIES, entryConcept, SECTIONS } from "./entry-concept.js";
import { languageTag } from "./language-label.js";
import { LIMITS } from "./limits.js";
import { describeMalformed, localName } from "./stream-xml.js";
import { keptFields } from "./tbx-fields.js";

const ROOTS = ["martif", "tbx", "tmx"];

/** What TBX holds beside its body. */
const MATTER = new Set(["martifHeader", "tbxHeader", "back"]);

interface Node extends ForeignField {
  readonly content: (string | ForeignField)[];
}

/**
 * Reads TBX 2, TBX 3 in both styles, and TMX. Only one entry at a time is held as a tree. No DTD is opened, and no
 * entity that one declares is expanded.
 */
export function parseTermbase(xml: string, path: string): Termbase {
  const parser = new SaxesParser({ xmlns: false });
  const concepts: Concept[] = [];
  const fields: ForeignField[] = [];
  const codes = new Map<string, string>();
  /** From the entry, the header or the back matter down to the element that is being read. */
  const open: Node[] = [];
  let language: string | undefined;
  let hasRoot = false;

  const start = xml.indexOf("<");
  const refuse = (problem: string): never => {
    const line = parser.line + xml.slice(0, start).split("\n").length - 1;
    throw new GlossaryError("BAD_XML", `${path}:${line}: ${problem}`);
  };
  const codeOf = (label: string): string => {
    const code = codes.get(label) ?? languageTag(label);
    codes.set(label, code);
    return code;
  };
  // TMX 1.1 has `lang`.
  const languageOf = ({ name, attributes }: ForeignField): string =>
    codeOf(attributes?.["xml:lang"] || attributes?.lang || refuse(`<${name}> names no language. Give it an xml:lang.`));

  parser.on("opentag", (tag) => {
    const node: Node = { name: localName(tag.name), attributes: tag.attributes, content: [] };
    if (!hasRoot && !ROOTS.includes(node.name.toLowerCase())) {
      refuse(`<${tag.name}> starts neither TBX nor TMX. Export the terms as TBX, TMX, XLSX or CSV.`);
    }
    const main = hasRoot ? node.name === "header" && tag.attributes.srclang : tag.attributes["xml:lang"];
    if (main && main !== "*all*") language = codeOf(main);
    hasRoot = true;
    // Refused here, while the parser is at its line.
    if (SECTIONS.has(node.name)) languageOf(node);
    if (open.length > LIMITS.xmlDepth)
      refuse(`elements nest more than ${LIMITS.xmlDepth} deep. Export the file again.`);
    open.at(-1)?.content.push(node);
    if (open.length > 0 || ENTRIES.has(node.name) || MATTER.has(node.name)) open.push(node);
  });
  const collect = (text: string): void => {
    const content = open.at(-1)?.content;
    if (!content) return;
    // A comment or a CDATA section cuts a text in pieces.
    content.push(typeof content.at(-1) === "string" ? `${content.pop()}${text}` : text);
  };
  parser.on("text", collect);
  parser.on("cdata", collect);
  parser.on("closetag", () => {
    const node = open.pop();
    if (!node || open.length > 0) return;
    if (ENTRIES.has(node.name)) concepts.push(entryConcept(node, languageOf));
    else fields.push(...keptFields(node, "concept"));
  });
  parser.on("error", ({ message }) => refuse(describeMalformed(message)));
  parser.write(xml.slice(start)).close();
  return { concepts, ...(language && { language }), ...(fields.length > 0 && { fields }) };
}
