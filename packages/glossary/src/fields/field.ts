import type { ForeignField } from "../concepts.js";

/** The name of the field that keeps the `id` of a language's or a term's own element, to which others may refer. */
export const OWN_ID = "#id";

/** The markup of a term's original document, which is no part of its text. */
const CODES = new Set(["bpt", "ept", "it", "ph", "ut"]);

export function element(name: string, content: ForeignField["content"], type?: string): ForeignField {
  return type === undefined ? { name, content } : { name, attributes: { type }, content };
}

export function childrenOf({ content }: ForeignField): ForeignField[] {
  return content.filter((child) => typeof child !== "string");
}

/** What a group such as `descripGrp` is about. Its other children tell of that one. */
export function headOf(field: ForeignField): ForeignField {
  return (field.name.endsWith("Grp") && childrenOf(field)[0]) || field;
}

export function textOf({ content }: ForeignField): string {
  let text = "";
  for (const child of content) text += typeof child === "string" ? child : CODES.has(child.name) ? "" : textOf(child);
  return text;
}

/** Whether a field is text and no more, apart from its `type`. */
export function isPlain({ attributes, content }: ForeignField): boolean {
  for (const name in attributes) if (name !== "type") return false;
  return content.length === 1 && typeof content[0] === "string";
}
