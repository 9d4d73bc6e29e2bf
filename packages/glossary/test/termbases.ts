import fc from "fast-check";
import { tidyTerm } from "../src/cell.js";
import type { Concept, ConceptTerm, Termbase } from "../src/index.js";
import { term as anyText } from "./glossaries.js";

const text = anyText.map(tidyTerm).filter((each) => each !== "" && !each.includes("|"));
const notes = fc.array(text, { minLength: 1, maxLength: 2 });
const RANKS = ["preferred", undefined, "admitted", "forbidden"];

const termIn = (language: string): fc.Arbitrary<ConceptTerm> =>
  fc.record(
    {
      language: fc.constant(language),
      text,
      status: fc.constantFrom("preferred", "admitted", "forbidden"),
      partOfSpeech: fc.constantFrom("noun", "verb", "properNoun"),
      gender: fc.constantFrom("feminine", "neuter"),
      type: fc.constantFrom("acronym", "fullForm"),
      context: text,
      doNotTranslate: fc.constant(true),
      notes,
    },
    { requiredKeys: ["language", "text"], noNullPrototype: true },
  );

/** `id` is Indonesian, and a likely heading for something else. */
const terms = fc
  .tuple(...["en", "pt-BR", "id"].map((tag, at) => fc.array(termIn(tag), { minLength: at < 2 ? 1 : 0, maxLength: 3 })))
  .map((lists) => lists.flatMap((list) => list.sort((a, b) => RANKS.indexOf(a.status) - RANKS.indexOf(b.status))));

const sections = fc.tuple(
  fc.record({ language: fc.constant("pt-BR"), definition: text, notes }, { noNullPrototype: true }),
);

const concept: fc.Arbitrary<Concept> = fc.record(
  {
    id: fc.oneof(text, fc.constantFrom("7", "_7", "a b", "_x0041_", "-1")),
    subject: text,
    definition: text,
    notes,
    terms,
    sections,
  },
  { requiredKeys: ["id", "terms"], noNullPrototype: true },
);

/** With each language's terms best first, as a sheet has them. */
export const termbase: fc.Arbitrary<Termbase> = fc
  .uniqueArray(concept, { selector: ({ id }) => id, minLength: 1, maxLength: 4 })
  .map((concepts) => ({ concepts, language: "en" }));
