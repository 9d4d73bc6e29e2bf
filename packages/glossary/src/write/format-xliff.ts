import { GlossaryError } from "../glossary-error.js";
import type { BilingualGlossary, Entry } from "../types.js";
import { bestEquivalent, equivalents } from "./equivalents.js";
import { pairFields, usageFields } from "./fields.js";
import { type Field, typedElements, type XmlElement, xmlDocument } from "./xml-document.js";

/** XLIFF 2.0, with one unit for each term: the best translation as its target, and all of them in its glossary. */
export function formatXliff({ glossary, sourceLanguage, targetLanguage }: BilingualGlossary): string {
  if (glossary.length === 0) {
    throw new GlossaryError("UNFIT_FOR_FORMAT", "There is no term, and XLIFF cannot be empty. Write another format.");
  }
  return xmlDocument({
    xliff: {
      "@xmlns": "urn:oasis:names:tc:xliff:document:2.0",
      "@xmlns:gls": "urn:oasis:names:tc:xliff:glossary:2.0",
      "@xmlns:mda": "urn:oasis:names:tc:xliff:metadata:2.0",
      "@version": "2.0",
      "@srcLang": sourceLanguage,
      "@trgLang": targetLanguage,
      file: { "@id": "glossary", unit: glossary.map(unitOf) },
    },
  });
}

function unitOf(entry: Entry, index: number): XmlElement {
  const translations = equivalents(entry);
  const best = bestEquivalent(entry);
  const details = translations.map((translation) =>
    groupOf("translation", [["term", translation.target], ...pairFields(translation), ...usageFields(translation)]),
  );
  return {
    "@id": `u${index + 1}`,
    // A glossary entry must have a translation or a definition.
    "gls:glossary": best && {
      "gls:glossEntry": { "gls:term": entry.source, "gls:translation": translations.map(({ target }) => target) },
    },
    "mda:metadata": { "mda:metaGroup": [groupOf("source", usageFields(entry)), ...details] },
    segment: {
      "@state": best ? (best.status === "accepted" ? "reviewed" : "translated") : "initial",
      source: entry.source,
      target: best?.target,
    },
  };
}

function groupOf(category: string, fields: readonly Field[]): XmlElement {
  return { "@category": category, "mda:meta": typedElements(fields) };
}
