import fc from "fast-check";
import { tidyTerm } from "../src/cell.js";
import type { BilingualGlossary, Entry } from "../src/index.js";

export function entry(source: string, target: string): Entry {
  return { source, frequency: 12, translations: [{ target, score: 0.912345, frequency: 7 }] };
}

export function englishFrench(glossary: readonly Entry[]): BilingualGlossary {
  return { sourceLanguage: "en", targetLanguage: "fr", glossary };
}

export const UNANSWERED: Entry = { source: "yaw", frequency: 0, translations: [] };

/** Has every optional field. */
export const RICH: Entry[] = [
  {
    source: "blade",
    frequency: 12,
    partOfSpeech: "NOUN",
    variants: ["blades"],
    example: "The blade turns.",
    translations: [
      { target: "lame", score: 0.5, frequency: 2, status: "rejected" },
      { target: "aube", score: 0.3, frequency: 3, partOfSpeech: "X" },
      {
        target: "pale",
        score: 0.2,
        frequency: 7,
        partOfSpeech: "NOUN",
        variants: ["pales"],
        example: "La pale tourne.",
        status: "accepted",
        explanation: {
          signals: [
            { name: "contexts", weight: 0.75 },
            { name: "spelling", weight: 0.25 },
          ],
          words: [
            { source: "blade", target: "pale", probability: 0.9 },
            { source: null, target: "de", probability: 0.1 },
          ],
        },
      },
    ],
  },
  { source: "Aeolus", frequency: 1, partOfSpeech: "PROPN", translations: [{ target: "Éole", score: 1, frequency: 1 }] },
  UNANSWERED,
];

const SYNTAX = [
  ...'""\',;\t\n=+-@# é风<>&\u0001\u0338\uffff',
  "\ud800",
  "|||",
  "]]>",
  "&amp;",
  "_x0041_",
  "007",
  "true",
  "$&",
];

/** Any text that is not blank, rich in what some format takes for syntax. */
export const term: fc.Arbitrary<string> = fc
  .string({
    unit: fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: "grapheme", maxLength: 2 })),
    minLength: 1,
    maxLength: 6,
  })
  .filter((text) => tidyTerm(text) !== "");
