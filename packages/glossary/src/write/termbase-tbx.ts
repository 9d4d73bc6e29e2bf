import { tidyCell, tidyTerm } from "../cell.js";
import type { Annotated, Concept, ConceptTerm, ForeignField, Termbase } from "../concepts.js";
import { elementOf, type Level, NOTES, PROPERTIES, STATUS_VALUES } from "../fields/categories.js";
import { element, headOf, OWN_ID, textOf } from "../fields/field.js";
import { toXmlId } from "../fields/xml-id.js";
import { GlossaryError } from "../glossary-error.js";
import { statusOfFields } from "../read/term-status.js";
import { EDITIONS, type Edition, inEdition, isBasic } from "./tbx-edition.js";
import { TbxMarkup } from "./tbx-markup.js";
import { tbxBack, tbxHeader } from "./tbx-matter.js";

/** Puts the fields of one level into the edition's form. */
type Conform = (fields: readonly ForeignField[], level: Level) => ForeignField[];

/** TBX in the DCA style. It declares itself TBX-Basic unless a field lies outside that dialect. */
export function termbaseTbx({ concepts, language, fields = [] }: Termbase, edition: Edition): string {
  const main = language ?? concepts.find(({ terms }) => terms.length > 0)?.terms[0].language;
  if (!main || concepts.length === 0) {
    throw new GlossaryError(
      "UNFIT_FOR_FORMAT",
      "No term has a translation, and TBX cannot be empty. Write another format.",
    );
  }
  let basic = true;
  const conform: Conform = (own, level) => {
    const conformed = own.filter(({ name }) => name !== OWN_ID).map((field) => inEdition(field, edition, level));
    basic &&= conformed.every((field) => isBasic(field, edition, level));
    return conformed;
  };
  const markup = new TbxMarkup(concepts, fields);
  const entries = concepts.map((concept) => markup.lines(entryOf(concept, main, edition, conform), 0, true));
  const [root, attributes] =
    edition === 2
      ? ["martif", `type="${basic ? "TBX-Basic" : "TBX"}"`]
      : ["tbx", `xmlns="urn:iso:std:iso:30042:ed-2" type="${basic ? "TBX-Basic" : "TBX-Core"}" style="dca"`];
  return [
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} ${attributes} xml:lang="${main.replace(/[^\w-]/g, "")}">\n`,
    markup.lines(tbxHeader(fields, edition, basic), 0),
    "<text>\n<body>\n",
    ...entries,
    "</body>\n",
    ...tbxBack(fields, edition).map((back) => markup.lines(back, 0)),
    `</text>\n</${root}>\n`,
  ].join("");
}

function entryOf(concept: Concept, main: string, edition: Edition, conform: Conform): ForeignField {
  const { terms, sections = [] } = concept;
  const names = EDITIONS[edition];
  const languages = new Set([...terms, ...sections].map(({ language }) => language));
  const content = conform(fieldsOf(concept, PROPERTIES.concept, "concept"), "concept");
  const isForbidden = statusOfFields(content) === "forbidden";
  for (const language of languages.size > 0 ? languages : [main]) {
    const section = sections.find((each) => each.language === language);
    const own = section ? conform(fieldsOf(section, PROPERTIES.language, "language"), "language") : [];
    const inherits = isForbidden || statusOfFields(own) === "forbidden";
    const found = terms.filter((term) => term.language === language);
    // A language must have a term's element, though it may have only a definition.
    for (const term of found.length > 0 ? found : [{ language, text: "" }])
      own.push(groupOf(term, inherits, edition, conform));
    const attributes = { ...(edition === 2 && idOf(section)), "xml:lang": language };
    content.push({ name: names.language, attributes, content: own });
  }
  return { name: names.concept, attributes: { id: toXmlId(concept.id) }, content };
}

function groupOf(term: ConceptTerm, isForbidden: boolean, edition: Edition, conform: Conform): ForeignField {
  const { status, doNotTranslate } = term;
  const text = tidyCell(term.text);
  const isName = edition === 3 && term.partOfSpeech === "properNoun";
  const kept = term.fields ?? [];
  const statuses = kept.filter((field) => field.original && statusOfFields([field]));
  const isAsRead = (isForbidden ? "forbidden" : statusOfFields(statuses)) === status;
  const fields = kept.filter((field) => field.name !== "term" && (isAsRead || !statuses.includes(field)));
  if (status && !isAsRead) fields.unshift(element("termNote", [STATUS_VALUES[status]], "administrativeStatus"));
  const notes = [
    ...(term.notes ?? []),
    ...(isName ? [NOTES.properNoun] : []),
    ...(doNotTranslate ? [NOTES.doNotTranslate] : []),
  ];
  const head =
    kept.find((field) => field.name === "term" && tidyTerm(textOf(field)) === text) ?? element("term", [text]);
  const described = { ...term, partOfSpeech: isName ? "noun" : term.partOfSpeech, notes, fields };
  const all = conform([head, ...fieldsOf(described, PROPERTIES.term, "term")], "term");

  const first = all.filter(({ name }) => name === "term" || name.startsWith("termNote"));
  const parts = all.filter(({ name }) => name === "termCompList");
  const rest = all.filter(({ name }) => !name.startsWith("term"));
  const attributes = idOf(term);
  // In version 2, only an `ntig` may hold the parts of a term, or a note that has notes.
  return edition === 2 && (parts.length > 0 || first.some(({ name }) => name === "termNoteGrp"))
    ? { name: "ntig", attributes, content: [element("termGrp", [...first, ...parts]), ...rest] }
    : { name: EDITIONS[edition].term, attributes, content: [...first, ...rest] };
}

/** The properties, the notes and the kept fields. A property that has not changed is written as it was read. */
function fieldsOf<Property extends string>(
  owner: Annotated & Partial<Record<NoInfer<Property>, string>>,
  properties: Record<Property, string>,
  level: Level,
): ForeignField[] {
  const own: ForeignField[] = [];
  let kept = owner.fields ?? [];
  for (const property in properties) {
    const [type, value] = [properties[property], owner[property] as string | undefined];
    const original = kept.find((field) => field.original && headOf(field).attributes?.type === type);
    if (original && textOf(headOf(original)) === value) continue;
    if (original) kept = kept.filter((field) => field !== original);
    if (value) own.push(element(elementOf(type, level), [value], type));
  }
  return [...own, ...kept, ...(owner.notes ?? []).map((note) => element("note", [note]))];
}

function idOf(owner?: Annotated): { id: string } | undefined {
  const field = owner?.fields?.find(({ name }) => name === OWN_ID);
  return field && { id: textOf(field) };
}
