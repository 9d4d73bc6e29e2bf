import { createHash } from "node:crypto";
import type { Concept, ConceptTerm } from "../concepts.js";

/** 48 bits: among a million concepts, two are unlikely to share one. */
const ID_DIGITS = 12;

const keyOf = ({ language, text }: ConceptTerm): string => `${language}\t${text}`;

/** Gives a concept without an id one from its terms, the same at every reading, and numbers an id that is taken. */
export function withUniqueIds(concepts: readonly Concept[]): Concept[] {
  const taken = new Set(concepts.map(({ id }) => id));
  const uses = new Map<string, number>();
  return concepts.map((concept) => {
    const stem =
      concept.id ||
      `c${createHash("sha1").update(concept.terms.map(keyOf).sort().join("\n")).digest("hex").slice(0, ID_DIGITS)}`;
    let use = (uses.get(stem) ?? (!concept.id && taken.has(stem) ? 1 : 0)) + 1;
    while (use > 1 && taken.has(`${stem}-${use}`)) use++;
    uses.set(stem, use);
    const id = use > 1 ? `${stem}-${use}` : stem;
    taken.add(id);
    return id === concept.id ? concept : { ...concept, id };
  });
}

/**
 * Joins a row to an earlier one with its id, where it repeats one of its terms or adds terms in one language only. Any
 * other row was copied with its id to make a new concept.
 */
export function joinRows(rows: readonly Concept[]): Concept[] {
  const concepts: Concept[] = [];
  const places = new Map<string, number>();
  for (const row of rows) {
    const at = places.get(row.id);
    const first = at === undefined ? undefined : concepts[at];
    const known = new Set(first?.terms.map(keyOf));
    const added = first ? row.terms.filter((term) => !known.has(keyOf(term))) : row.terms;
    const continues = added.length < row.terms.length || added.every(({ language }) => language === added[0].language);
    if (at === undefined || !first || !continues) {
      if (row.id && !first) places.set(row.id, concepts.length);
      concepts.push(row);
      continue;
    }
    const differing = [row.subject, row.definition].filter((text) => text !== undefined);
    const joined = { ...row, ...first };
    // A concept has one subject and one definition, so a second of either becomes a note.
    const notes = [
      ...(first.notes ?? []),
      ...(row.notes ?? []),
      ...differing.filter((text) => text !== joined.subject && text !== joined.definition),
    ];
    const fields = distinct([...(first.fields ?? []), ...(row.fields ?? [])]);
    const sections = [...(first.sections ?? []), ...(row.sections ?? [])].filter(
      ({ language }, place, all) => all.findIndex((other) => other.language === language) === place,
    );
    concepts[at] = {
      ...joined,
      terms: [
        ...first.terms.map((term) => ({ ...row.terms.find((other) => keyOf(other) === keyOf(term)), ...term })),
        ...added,
      ],
      ...(notes.length > 0 && { notes: distinct(notes) }),
      ...(fields.length > 0 && { fields }),
      ...(sections.length > 0 && { sections }),
    };
  }
  return concepts;
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
