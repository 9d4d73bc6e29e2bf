import type { ForeignField } from "../concepts.js";
import { childrenOf, element, textOf } from "../fields/field.js";
import { EDITIONS, type Edition, inEdition } from "./tbx-edition.js";

const BASIC_XCS = element("p", ["TBXBasicXCSV02.xcs"], "XCSURI");

/** The parts of all the fields with one of these names, each once. A termbase may have come from several files. */
function partsOf(fields: readonly ForeignField[], ...names: string[]): ForeignField[] {
  const parts = fields.filter(({ name }) => names.includes(name)).flatMap(childrenOf);
  return [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
}

/** One element with `parts`, and with the attributes of the first of its name. None if there is no part. */
function joined(name: string, from: readonly ForeignField[], parts = partsOf(from, name)): ForeignField[] {
  return parts.length > 0 ? [{ ...from.find((field) => field.name === name), name, content: parts }] : [];
}

export function tbxHeader(fields: readonly ForeignField[], edition: Edition, isBasic: boolean): ForeignField {
  const header = partsOf(fields, EDITIONS[2].header, EDITIONS[3].header);
  const file = partsOf(header, "fileDesc");
  const titles = partsOf(file, "titleStmt").map((part, at) => (at > 0 ? { ...part, name: "note" } : part));
  const statements = [joined("titleStmt", file, titles), joined("publicationStmt", file)];
  const sources = partsOf(file, "sourceDesc");
  const description = [
    ...(edition === 2 ? statements : statements.toReversed()).flat(),
    ...joined("sourceDesc", file, sources.length > 0 ? sources : [element("p", ["Exported by phrasalign"])]),
  ];
  const encoding = partsOf(header, "encodingDesc");
  const lacksXcs = edition === 2 && isBasic && !encoding.some(({ attributes }) => attributes?.type === "XCSURI");
  const parts = [
    ...joined("fileDesc", header, description),
    ...joined("encodingDesc", header, lacksXcs ? [BASIC_XCS, ...encoding] : encoding),
    ...joined("revisionDesc", header),
  ];
  return inEdition(
    element(
      EDITIONS[edition].header,
      parts.map((part) => (edition === 2 ? untyped(part) : part)),
    ),
    edition,
    "concept",
  );
}

/** Version 2 has three types of paragraph, so any other becomes the paragraph's first word. */
function untyped(field: ForeignField): ForeignField {
  const type = field.attributes?.type;
  if (field.name !== "p")
    return { ...field, content: field.content.map((part) => (typeof part === "string" ? part : untyped(part))) };
  return !type || /^(DCSName|XCSURI|XCSContent)$/.test(type) ? field : element("p", [`${type}: ${textOf(field)}`]);
}

/** The people and the sources that entries refer to. */
export function tbxBack(fields: readonly ForeignField[], edition: Edition): ForeignField[] {
  const lists = partsOf(fields, "back").map((list) => ({ ...list, name: EDITIONS[edition].objects }));
  return joined("back", fields, lists).map((back) => inEdition(back, edition, "concept"));
}
