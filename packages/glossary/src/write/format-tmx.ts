import { createRequire } from "node:module";
import type { ConceptTerm, Termbase } from "../concepts.js";
import { toXmlId } from "../fields/xml-id.js";
import type { BilingualGlossary, Usage } from "../types.js";
import { approvedTerms, orderedLanguages } from "./concept-order.js";
import { equivalentPairs } from "./equivalents.js";
import { pairFields, usageFields } from "./fields.js";
import { type Field, typedElements, type XmlElement, xmlDocument } from "./xml-document.js";

/** TMX 1.4b, with one translation unit for each pair. */
export function formatTmx({ glossary, sourceLanguage, targetLanguage }: BilingualGlossary): string {
  const units = equivalentPairs(glossary).map(([entry, translation]) => ({
    prop: properties(pairFields(translation)),
    tuv: [sideOf(sourceLanguage, entry.source, entry), sideOf(targetLanguage, translation.target, translation)],
  }));
  return tmxOf(sourceLanguage, units);
}

/** One unit for each approved term of the main language, with the best term of each other language. */
export function termbaseTmx(termbase: Termbase): string {
  const [main, ...others] = orderedLanguages(termbase);
  const units = termbase.concepts.flatMap((concept) => {
    const approved = (tag: string): ConceptTerm[] =>
      approvedTerms(concept.terms.filter(({ language }) => language === tag));
    const sources = approved(main);
    const targets = others.flatMap((tag) => approved(tag).slice(0, 1));
    return (sources.length > 0 ? sources.map((source) => [source, ...targets]) : [targets])
      .filter((terms) => terms.length > 1)
      .map((terms) => ({
        "@tuid": toXmlId(concept.id),
        ...(sources.length === 0 && { "@srclang": "*all*" }),
        prop: properties([
          ["subjectField", concept.subject],
          ["definition", concept.definition],
        ]),
        tuv: terms.map(({ language, text }) => ({ "@xml:lang": language, seg: text })),
      }));
  });
  return tmxOf(main ?? "*all*", units);
}

function tmxOf(sourceLanguage: string, units: readonly XmlElement[]): string {
  const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
  return xmlDocument({
    tmx: {
      "@version": "1.4",
      header: {
        "@creationtool": "phrasalign",
        "@creationtoolversion": version,
        "@segtype": "phrase",
        "@o-tmf": "phrasalign",
        "@adminlang": "en",
        "@srclang": sourceLanguage,
        "@datatype": "plaintext",
      },
      body: { tu: units },
    },
  });
}

function sideOf(language: string, term: string, usage: Usage): XmlElement {
  return { "@xml:lang": language, prop: properties(usageFields(usage)), seg: term };
}

/** A tool's own types of property start with `x-`. */
function properties(fields: readonly Field[]): XmlElement[] {
  return typedElements(fields.map(([type, text]) => [`x-${type}`, text]));
}
