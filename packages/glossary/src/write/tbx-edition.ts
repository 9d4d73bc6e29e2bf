import type { ForeignField } from "../concepts.js";
import { BASIC_CATEGORIES, type Level } from "../fields/categories.js";
import { childrenOf, element, textOf } from "../fields/field.js";

/** What the two editions of ISO 30042 call things. */
export const EDITIONS = {
  2: { header: "martifHeader", concept: "termEntry", language: "langSet", term: "tig", objects: "refObjectList" },
  3: { header: "tbxHeader", concept: "conceptEntry", language: "langSec", term: "termSec", objects: "refObjectSec" },
} as const;

export type Edition = keyof typeof EDITIONS;

const HIGHLIGHTS = /^(entailedTerm|hotkey|italics|bold|superscript|subscript|math)$/;
const SCHEMA_DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/;

/** A field in the nearest form that an edition has for it, with all its text. */
export function inEdition(field: ForeignField, edition: Edition, level: Level): ForeignField {
  const { name, attributes } = field;
  if (name === "termCompList" && (edition === 3 || level !== "term")) {
    const text = childrenOf(field).map((part) => childrenOf(part).map(textOf).join(" ") || textOf(part));
    return inEdition(element("termNote", [text.join(" | ")], attributes?.type ?? name), edition, level);
  }
  if (name === "date" && edition === 3 && !SCHEMA_DATE.test(textOf(field)))
    return element("transacNote", field.content, name);
  if (name === "hi" && edition === 3 && !HIGHLIGHTS.test(attributes?.type ?? "bold"))
    return element(name, field.content);
  if ((name === "sc" || name === "ec") && edition === 2) return element("ph", [], name);

  const renamed = level === "term" ? name : name.replace(/^termNote/, "descrip");
  if (field.content.every((child) => typeof child === "string"))
    return renamed === name ? field : { ...field, name: renamed };
  const content = field.content.flatMap((child) => {
    if (typeof child === "string") return child;
    // Version 3 has no element that holds an original document's markup, so that stays as text.
    const isCode =
      edition === 3 && /^(bpt|ept|ph)$/.test(child.name) && (child.name !== "ph" || child.content.length > 0);
    return isCode ? child.content : inEdition(child, edition, level);
  });
  return { ...field, name: renamed, content };
}

/** What the groups of TBX-Basic may hold. */
const BASIC_GROUPS = new Map([
  ["descripGrp", ["descrip", "admin"]],
  ["transacGrp", ["transac", "transacNote", "date"]],
]);

/** Whether the dialect TBX-Basic allows a field there. */
export function isBasic(field: ForeignField, edition: Edition, level: Level): boolean {
  const { name, attributes } = field;
  if (name === "term" || name === "note" || name === "date") return true;
  const members = BASIC_GROUPS.get(name);
  if (members)
    return childrenOf(field).every((child) => members.includes(child.name) && isBasic(child, edition, level));
  const category = BASIC_CATEGORIES.get(attributes?.type ?? "");
  if (category?.element !== name || !category.levels.includes(level)) return false;
  if (name === "xref" && edition === 3 && !/^https?:\/\/./.test(attributes?.target ?? "")) return false;
  const isFree = edition === 2 && attributes?.type === "termLocation";
  return isFree || (category.values?.includes(textOf(field)) ?? true);
}
