import type { Annotated, Concept, ForeignField, Termbase } from "@phrasalign/glossary";
import { termIn } from "./concept-view.js";
import { fits, tidy } from "./decision.js";

/** A sheet has a field's type as its heading, and does not tell which element held it. */
const fieldName = ({ name, attributes }: ForeignField): string =>
  attributes?.type ? `type ${attributes.type}` : `element ${name}`;

/** Gives a function that lays a new version over an old one. What none of `all` has, their file has no place for: it stays. */
function overlay<Item extends Annotated>(all: readonly Item[]): (old: Item | undefined, now: Item) => Item {
  const known = new Set<string>();
  for (const item of all)
    for (const name of [...Object.keys(item), ...(item.fields ?? []).map(fieldName)]) known.add(name);
  return (old, now) => {
    if (!old) return now;
    const kept = Object.entries(old).filter(([name]) => !known.has(name));
    const inOldElement = (field: ForeignField): ForeignField => ({
      ...field,
      name: old.fields?.find((earlier) => fieldName(earlier) === fieldName(field))?.name ?? field.name,
    });
    const fields = [
      ...(now.fields ?? []).map(inOldElement),
      ...(old.fields ?? []).filter((field) => !known.has(fieldName(field))),
    ];
    return { ...now, ...Object.fromEntries(kept), ...(fields.length > 0 && { fields }) };
  };
}

/** An edited sheet may hold only some languages and fields of its concepts. */
export function updater({ concepts }: Termbase): (old: Concept, now: Concept) => Concept {
  const terms = concepts.flatMap((concept) => concept.terms);
  const languages = [...new Set(terms.map(({ language }) => language))];
  const isElsewhere = ({ language }: { language: string }): boolean => !languages.some((tag) => fits(tag, language));
  const [overConcept, overTerm] = [overlay(concepts), overlay(terms)];
  const overSection = overlay(concepts.flatMap(({ sections = [] }) => sections));
  return (old, now) => {
    const sectionOf = (concept: Concept, language: string) =>
      concept.sections?.find((one) => one.language === language);
    const sections = [...new Set([...(now.sections ?? []), ...(old.sections ?? [])].map(({ language }) => language))]
      .map((language) => {
        const before = sectionOf(old, language);
        return before && isElsewhere(before) ? before : overSection(before, { ...sectionOf(now, language), language });
      })
      .filter((section) => Object.keys(section).length > 1);
    const updated = now.terms.map((term) => overTerm(termIn(old, term.language, tidy(term.text)), term));
    return {
      ...overConcept(old, now),
      id: old.id,
      terms: [...updated, ...old.terms.filter(isElsewhere)],
      ...(sections.length > 0 && { sections }),
    };
  };
}
