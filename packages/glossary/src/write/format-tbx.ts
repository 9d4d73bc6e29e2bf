import type { Concept, ConceptTerm, Termbase } from "../concepts.js";
import { element } from "../fields/field.js";
import type { BilingualGlossary, Usage } from "../types.js";
import { segmentNotes } from "./describe-segments.js";
import { describedTerm, scoreNote } from "./described-term.js";
import { equivalentPairs } from "./equivalents.js";
import { termbaseTbx } from "./termbase-tbx.js";

const SOURCE = element("sourceDesc", [element("p", ["Found in comparable corpora by phrasalign"])]);

export const formatTbx2 = (bilingual: BilingualGlossary): string => termbaseTbx(termbaseOf(bilingual), 2);
export const formatTbx3 = (bilingual: BilingualGlossary): string => termbaseTbx(termbaseOf(bilingual), 3);

/** One concept for each pair: the terms of a concept are synonyms, which rival translations are not. */
function termbaseOf({ glossary, sourceLanguage, targetLanguage }: BilingualGlossary): Termbase {
  const concepts = equivalentPairs(glossary).map(
    ([entry, translation], index): Concept => ({
      id: `c${index + 1}`,
      notes: [scoreNote(translation.score), ...segmentNotes(entry, translation)],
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

function termsOf(term: ConceptTerm, usage: Usage): ConceptTerm[] {
  const main = describedTerm({ ...term, notes: [`Frequency: ${usage.frequency}`] }, usage);
  const { language, partOfSpeech } = main;
  return [main, ...(usage.variants ?? []).map((text) => ({ language, text, partOfSpeech, type: "variant" }))];
}
