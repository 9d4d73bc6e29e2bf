import type { Concept, ForeignField } from "../concepts.js";
import { childrenOf, OWN_ID, textOf } from "../fields/field.js";
import { fromXmlId, toXmlId } from "../fields/xml-id.js";

const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "\t",
  "\n": "\n",
};

/** What XML reserves, and the code points that it forbids. */
const SPECIAL = /[&<>"\p{Cc}\p{Cs}\p{NChar}]/gu;

const escaped = (text: string): string => text.replace(SPECIAL, (character) => ESCAPES[character] ?? " ");

/** Elements that may hold text, which an indent would change. */
const MIXED = /^(admin|descrip|foreign|hi|item|note|p|term|termNote)$/;

/** Writes the elements of one file, in which an id stands once and a reference leads to an id. */
export class TbxMarkup {
  private readonly conceptIds: ReadonlySet<string>;
  private readonly targets = new Set<string>();
  private readonly written = new Set<string>();

  constructor(concepts: readonly Concept[], matter: readonly ForeignField[]) {
    this.conceptIds = new Set(concepts.map(({ id }) => toXmlId(id)));
    this.collect(matter);
    for (const { fields, terms, sections = [] } of concepts) {
      this.collect(fields);
      for (const part of [...terms, ...sections]) this.collect(part.fields);
    }
  }

  private collect(fields: readonly ForeignField[] = []): void {
    for (const field of fields) {
      const id = field.name === OWN_ID ? textOf(field) : field.attributes?.id;
      if (id) this.targets.add(xmlName(id));
      this.collect(childrenOf(field));
    }
  }

  /** An element on lines of its own, indented by a tab for each level. */
  lines(field: ForeignField, depth: number, isConcept = false): string {
    const indent = "\t".repeat(depth);
    const { name, content } = field;
    if (content.length === 0 || MIXED.test(name) || content.some((child) => typeof child === "string")) {
      return `${indent}${this.inline(field)}\n`;
    }
    const open = this.attributes(field, isConcept);
    return `${indent}<${name}${open}>\n${childrenOf(field)
      .map((child) => this.lines(child, depth + 1))
      .join("")}${indent}</${name}>\n`;
  }

  private inline(field: ForeignField): string {
    let markup = `<${field.name}${this.attributes(field, false)}>`;
    for (const child of field.content) markup += typeof child === "string" ? escaped(child) : this.inline(child);
    // What a reference named is still told where that is no longer in the file.
    if (this.dangles(field)) markup += ` (${escaped(field.attributes?.target ?? "")})`;
    return `${markup}</${field.name}>`;
  }

  private attributes(field: ForeignField, isConcept: boolean): string {
    let markup = "";
    for (const name in field.attributes) {
      let value = field.attributes[name];
      if (name === "id" && !isConcept) {
        value = xmlName(value);
        if (this.written.has(value) || this.conceptIds.has(value)) continue;
        this.written.add(value);
      } else if (name === "target" && isReference(field)) {
        if (this.dangles(field)) continue;
        value = xmlName(value);
      }
      markup += ` ${name}="${escaped(value)}"`;
    }
    return markup;
  }

  private dangles(field: ForeignField): boolean {
    const target = field.attributes?.target;
    if (target === undefined || !isReference(field)) return false;
    return !this.targets.has(xmlName(target)) && !this.conceptIds.has(xmlName(target));
  }
}

/** The target of any other element is an id in the same file. */
const isReference = ({ name }: ForeignField): boolean => name !== "xref" && name !== "ec";

/** An id that a file gave, which may or may not have been an XML name there. */
const xmlName = (id: string): string => toXmlId(fromXmlId(id));
