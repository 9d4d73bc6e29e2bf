import { GlossaryError } from "../glossary-error.js";
import type { BilingualGlossary, Usage } from "../types.js";
import { equivalentPairs } from "./equivalents.js";
import { DECIMALS } from "./round-score.js";
import { typedElements, type XmlElement, xmlDocument } from "./xml-document.js";

/** What the two editions of ISO 30042 call things. */
interface Edition {
  concept: string;
  language: string;
  term: string;
  properNoun: string;
}

const TBX_2: Edition = { concept: "termEntry", language: "langSet", term: "tig", properNoun: "properNoun" };
const TBX_3: Edition = { concept: "conceptEntry", language: "langSec", term: "termSec", properNoun: "noun" };

const PARTS_OF_SPEECH = new Map(Object.entries({ NOUN: "noun", VERB: "verb", ADJ: "adjective", ADV: "adverb" }));

const FILE_DESCRIPTION = { sourceDesc: { p: "Found in comparable corpora by phrasalign" } };

export function formatTbx2(bilingual: BilingualGlossary): string {
  return xmlDocument({
    martif: {
      "@type": "TBX-Basic",
      "@xml:lang": bilingual.sourceLanguage,
      martifHeader: {
        fileDesc: FILE_DESCRIPTION,
        encodingDesc: { p: typedElements([["XCSURI", "TBXBasicXCSV02.xcs"]]) },
      },
      text: { body: bodyOf(bilingual, TBX_2) },
    },
  });
}

export function formatTbx3(bilingual: BilingualGlossary): string {
  return xmlDocument({
    tbx: {
      "@xmlns": "urn:iso:std:iso:30042:ed-2",
      "@type": "TBX-Basic",
      "@style": "dca",
      "@xml:lang": bilingual.sourceLanguage,
      tbxHeader: { fileDesc: FILE_DESCRIPTION },
      text: { body: bodyOf(bilingual, TBX_3) },
    },
  });
}

/** One concept for each pair: the terms of a concept are synonyms, which rival translations are not. */
function bodyOf({ glossary, sourceLanguage, targetLanguage }: BilingualGlossary, edition: Edition): XmlElement {
  const concepts = equivalentPairs(glossary).map(([entry, translation], index) => ({
    "@id": `c${index + 1}`,
    // TBX-Basic has no data category for a score or a frequency.
    note: `Score: ${translation.score.toFixed(DECIMALS)}`,
    [edition.language]: [
      { "@xml:lang": sourceLanguage, [edition.term]: termsOf(entry.source, entry, false, edition) },
      {
        "@xml:lang": targetLanguage,
        [edition.term]: termsOf(translation.target, translation, translation.status === "accepted", edition),
      },
    ],
  }));
  if (concepts.length > 0) return { [edition.concept]: concepts };
  throw new GlossaryError(
    "UNFIT_FOR_FORMAT",
    "No term has a translation, and TBX cannot be empty. Write another format.",
  );
}

function termsOf(term: string, usage: Usage, accepted: boolean, edition: Edition): XmlElement[] {
  const tag = usage.partOfSpeech;
  const partOfSpeech = tag === "PROPN" ? edition.properNoun : tag && (PARTS_OF_SPEECH.get(tag) ?? "other");
  const main = {
    term,
    termNote: typedElements([
      ["partOfSpeech", partOfSpeech],
      ["administrativeStatus", accepted ? "preferredTerm-admn-sts" : undefined],
    ]),
    descrip: typedElements([["context", usage.example]]),
    note: `Frequency: ${usage.frequency}`,
  };
  const variantNotes = typedElements([
    ["partOfSpeech", partOfSpeech],
    ["termType", "variant"],
  ]);
  return [main, ...(usage.variants ?? []).map((variant) => ({ term: variant, termNote: variantNotes }))];
}
