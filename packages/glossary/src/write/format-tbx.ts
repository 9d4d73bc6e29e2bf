import type { Concept, ConceptTerm, Termbase } from "../concepts.js";
import { element } from "../fields/field.js";
import type { BilingualGlossary, Usage } from "../types.js";
import { segmentNotes } from "./describe-segments.js";
import { equivalentPairs } from "./equivalents.js";
import { DECIMALS } from "./round-score.js";
import { termbaseTbx } from "./termbase-tbx.js";

const PARTS_OF_SPEECH = new Map(
  Object.entries({ NOUN: "noun", PROPN: "properNoun", VERB: "verb", ADJ: "adjective", ADV: "adverb" }),
);

const SOURCE = element("sourceDesc", [element("p", ["Found in comparable corpora by phrasalign"])]);

export const formatTbx2 = (bilingual: BilingualGlossary): string => termbaseTbx(termbaseOf(bilingual), 2);
export const formatTbx3 = (bilingual: BilingualGlossary): string => termbaseTbx(termbaseOf(bilingual), 3);

/** One concept for each pair: the terms of a concept are synonyms, which rival translations are not. */
function termbaseOf({ glossary, sourceLanguage, targetLanguage }: BilingualGlossary): Termbase {
  const concepts = equivalentPairs(glossary).map(
    ([entry, translation], index): Concept => ({
      id: `c${index + 1}`,
      // TBX-Basic has no data category for a score or a frequency.
      notes: [`Score: ${translation.score.toFixed(DECIMALS)}`, ...segmentNotes(entry, translation)],
      terms: [
        ...termsOf({ language: sourceLanguage, text: entry.source }, entry),
        ...termsOf(
          { language: targetLanguage, text: translation.target, status: translation.status && "preferred" },
          translation,
        ),
      ],
    }),
  );
  return { concepts, language: sourceLanguage, fields: [element("tbxHeader", [element("fileDesc", [SOURCE])])] };
}

function termsOf(term: ConceptTerm, { partOfSpeech: tag, example, frequency, variants = [] }: Usage): ConceptTerm[] {
  const partOfSpeech = tag && (PARTS_OF_SPEECH.get(tag) ?? "other");
  return [
    { ...term, partOfSpeech, context: example, notes: [`Frequency: ${frequency}`] },
    ...variants.map((text) => ({ language: term.language, text, partOfSpeech, type: "variant" })),
  ];
}
