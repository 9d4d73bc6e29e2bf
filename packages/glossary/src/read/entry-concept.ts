import { tidyTerm } from "../cell.js";
import type { Concept, ConceptTerm, ForeignField, LanguageSection } from "../concepts.js";
import { type Level, NOTES, PROPERTIES, STATUS_VALUES } from "../fields/categories.js";
import { childrenOf, element, isPlain, OWN_ID, textOf } from "../fields/field.js";
import { fromXmlId } from "../fields/xml-id.js";
import { attributeFields, keptFields, liftProperties } from "./tbx-fields.js";
import { statusOfFields } from "./term-status.js";

/** TBX 2, TBX 3 and TMX have one shape under different names. */
export const ENTRIES: ReadonlySet<string> = new Set(["termEntry", "conceptEntry", "tu"]);
export const SECTIONS: ReadonlySet<string> = new Set(["langSet", "langSec", "tuv"]);
const GROUPS = new Set(["tig", "ntig", "termSec"]);
const TERMS = new Set(["term", "seg"]);

/**
 * The concept of a TBX entry or a TMX unit, with an empty id if it has none. A forbidding status on the entry or on a
 * language holds for all its terms.
 */
export function entryConcept(entry: ForeignField, languageOf: (section: ForeignField) => string): Concept {
  const children = childrenOf(entry);
  const fields = fieldsOf(entry, children, SECTIONS, "concept");
  const isForbidden = statusOfFields(fields) === "forbidden";
  const terms: ConceptTerm[] = [];
  const sections = new Map<string, ForeignField[]>();
  for (const section of children) {
    if (!SECTIONS.has(section.name)) continue;
    const language = languageOf(section);
    const parts = childrenOf(section);
    // TMX has no element between a language and its text.
    const isGroup = parts.some(({ name }) => TERMS.has(name));
    const own = isGroup ? [] : fieldsOf(section, parts, GROUPS, "language");
    const inherits = isForbidden || statusOfFields(own) === "forbidden";
    const groups = parts.filter(({ name }) => GROUPS.has(name));
    for (const group of isGroup ? [section, ...groups] : groups) {
      const members = membersOf(group);
      const termFields = fieldsOf(group, members, TERMS, "term");
      const texts = members.filter((member) => TERMS.has(member.name) && tidyTerm(textOf(member)));
      for (const text of texts) terms.push(termOf(text, language, termFields, inherits));
      if (texts.length === 0) own.push(...termFields.filter((field) => !statusOfFields([field])));
    }
    if (own.length > 0) sections.set(language, [...(sections.get(language) ?? []), ...own]);
  }
  const described = [...sections].map(
    ([language, own]): LanguageSection => ({ language, ...liftProperties(own, PROPERTIES.language) }),
  );
  return {
    id: fromXmlId(entry.attributes?.id ?? entry.attributes?.tuid ?? ""),
    ...(fields.length > 0 && liftProperties(fields, PROPERTIES.concept)),
    terms,
    ...(described.length > 0 && { sections: described }),
  };
}

/** An `ntig` has its term and the notes on it in a `termGrp`. */
function membersOf(group: ForeignField): ForeignField[] {
  const members = childrenOf(group).filter(({ name }) => !GROUPS.has(name));
  return group.name === "ntig"
    ? members.flatMap((each) => (each.name === "termGrp" ? childrenOf(each) : each))
    : members;
}

function fieldsOf(
  node: ForeignField,
  children: ForeignField[],
  below: ReadonlySet<string>,
  level: Level,
): ForeignField[] {
  const fields = attributeFields(node);
  if (level !== "concept" && node.attributes?.id) fields.push(element(OWN_ID, [node.attributes.id]));
  for (const child of children) if (!below.has(child.name)) fields.push(...keptFields(child, level));
  return fields;
}

function termOf(node: ForeignField, language: string, given: ForeignField[], isForbidden: boolean): ConceptTerm {
  const text = tidyTerm(textOf(node));
  const isBare = node.name === "seg" || (isPlain(node) && node.content[0] === text);
  if (isBare && given.length === 0 && !isForbidden) return { language, text };

  const fields: ForeignField[] = [];
  const [original] = isBare ? [] : keptFields(node, "term");
  if (original && !(isPlain(original) && original.content[0] === text)) fields.push({ ...original, original: true });
  const status = isForbidden ? "forbidden" : statusOfFields(given);
  const statuses = given.filter((field) => statusOfFields([field]));
  const isUsual = (field: ForeignField): boolean =>
    isPlain(field) &&
    field.attributes?.type === "administrativeStatus" &&
    field.content[0] === (status && STATUS_VALUES[status]);
  const isLifted = !isForbidden && statuses.length === 1 && isUsual(statuses[0]);
  for (const field of given) {
    if (!statuses.includes(field)) fields.push(field);
    else if (!isLifted) fields.push({ ...field, original: true });
  }

  const { notes: all = [], ...properties } = liftProperties(fields, PROPERTIES.term);
  const isName = properties.partOfSpeech === "noun" && all.includes(NOTES.properNoun);
  const notes = all.filter((note) => note !== NOTES.doNotTranslate && !(isName && note === NOTES.properNoun));
  return {
    language,
    text,
    ...(status && { status }),
    ...properties,
    ...(isName && { partOfSpeech: "properNoun" }),
    ...(all.includes(NOTES.doNotTranslate) && { doNotTranslate: true }),
    ...(notes.length > 0 && { notes }),
  };
}
