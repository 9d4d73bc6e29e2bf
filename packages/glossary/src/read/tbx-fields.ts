import type { ForeignField } from "../concepts.js";
import { BASIC_CATEGORIES, elementOf, type Level } from "../fields/categories.js";
import { childrenOf, element, headOf, isPlain, textOf } from "../fields/field.js";

/** The elements of either edition of TBX that hold only other elements, below a concept or outside the body. */
const CONTAINERS = new Set(
  `adminGrp descripGrp transacGrp termNoteGrp termCompList termCompGrp martifHeader tbxHeader fileDesc titleStmt
   publicationStmt sourceDesc encodingDesc revisionDesc change back refObjectList refObjectSec refObject itemSet
   itemGrp`.split(/\s+/),
);
const TEXTS = new Set(
  "admin adminNote date descrip descripNote item note p ref term termComp termNote title transac transacNote xref".split(
    " ",
  ),
);

/**
 * An element of the file as the fields to keep, in TBX's DCA style. An element that is named after its data category,
 * as in the DCT style, and a `prop` of TMX, get the name of TBX's own element and that category as their `type`.
 */
export function keptFields(node: ForeignField, level: Level, group?: string, isHead = false): ForeignField[] {
  const { name } = node;
  if (CONTAINERS.has(name)) {
    const children = childrenOf(node).flatMap((child, at) => keptFields(child, level, name, at === 0));
    return [withAttributes(name, node.attributes, children)];
  }
  if (TEXTS.has(name)) return [withAttributes(name, node.attributes, tidyContent(node))];

  const parts = childrenOf(node).filter((child) => !/^(hi|foreign|bpt|ept|ph|sc|ec)$/.test(child.name));
  const type = name === "prop" ? (node.attributes?.type ?? name).replace(/^x-/, "") : name;
  // TBX has no nested categories, so each part becomes one of its own.
  const nested = parts.flatMap((part) => keptFields({ ...part, name: `${type}.${part.name}` }, level, group));
  const content = tidyContent({ name, content: node.content.filter((child) => !parts.some((part) => part === child)) });
  if (nested.length > 0 && content.length === 0) return nested;
  const inGroup =
    group?.endsWith("Grp") && group.replace("Grp", isHead ? "" : group === "termNoteGrp" ? "Grp" : "Note");
  const own =
    BASIC_CATEGORIES.get(type)?.element ?? (inGroup === "termNoteGrp" ? "admin" : inGroup || elementOf(type, level));
  return [withAttributes(own, { ...node.attributes, type }, content), ...nested];
}

function withAttributes(
  name: string,
  given: ForeignField["attributes"],
  content: ForeignField["content"],
): ForeignField {
  let attributes: Record<string, string> | undefined;
  for (const key in given) {
    if (key.startsWith("xmlns")) continue;
    attributes ??= {};
    // A prefix means nothing without the declaration on the file's root.
    attributes[key.startsWith("xml:") ? key : key.replace(":", "-")] = given[key];
  }
  return attributes ? { name, attributes, content } : { name, content };
}

/** A line break before an indent only wraps the file's own lines. Any other is the author's. */
function tidyContent({ content }: ForeignField, isInline = false): ForeignField["content"] {
  const tidy: (string | ForeignField)[] = [];
  for (const [at, child] of content.entries()) {
    if (typeof child !== "string") {
      tidy.push(withAttributes(child.name, child.attributes, tidyContent(child, true)));
      continue;
    }
    let text = child.includes("\n") ? child.replace(/[ \t\n]+/g, (gap) => (/\n[ \t]/.test(gap) ? " " : gap)) : child;
    if (!isInline && at === 0) text = text.trimStart();
    if (!isInline && at === content.length - 1) text = text.trimEnd();
    if (text) tidy.push(text);
  }
  return tidy;
}

export type Lifted<Property extends string> = Partial<Record<Property, string>> & {
  notes?: string[];
  fields?: ForeignField[];
};

/** Takes the plain notes, and the first field of each category in `properties`, out of `fields`. */
export function liftProperties<Property extends string>(
  fields: readonly ForeignField[],
  properties: Record<Property, string>,
): Lifted<Property> {
  const values: Partial<Record<Property, string>> = {};
  const notes: string[] = [];
  const rest: ForeignField[] = [];
  for (const field of fields) {
    if (field.name === "note" && isPlain(field)) {
      notes.push(textOf(field));
      continue;
    }
    const head = headOf(field);
    let property: Property | undefined;
    for (const key in properties) if (properties[key] === head.attributes?.type && !values[key]) property = key;
    const text = property && textOf(head);
    if (!property || !text) {
      rest.push(field);
      continue;
    }
    values[property] = text;
    const isUsual = isPlain(field) && field.name === BASIC_CATEGORIES.get(properties[property])?.element;
    if (!isUsual) rest.push({ ...field, original: true });
  }
  return Object.assign(values, notes.length > 0 && { notes }, rest.length > 0 && { fields: rest });
}

/** TBX gives its concepts, languages and terms no attributes but these. Any other is kept as a field. */
export function attributeFields({ attributes }: ForeignField): ForeignField[] {
  const fields: ForeignField[] = [];
  for (const name in attributes) {
    if (!/^(id|tuid|lang|xml:lang|xmlns.*)$/.test(name)) fields.push(element("admin", [attributes[name]], name));
  }
  return fields;
}
