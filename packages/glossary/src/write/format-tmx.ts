import { createRequire } from "node:module";
import type { BilingualGlossary, Usage } from "../types.js";
import { equivalentPairs } from "./equivalents.js";
import { pairFields, usageFields } from "./fields.js";
import { type Field, typedElements, type XmlElement, xmlDocument } from "./xml-document.js";

/** TMX 1.4b, with one translation unit for each pair. */
export function formatTmx({ glossary, sourceLanguage, targetLanguage }: BilingualGlossary): string {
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
      body: {
        tu: equivalentPairs(glossary).map(([entry, translation]) => ({
          prop: properties(pairFields(translation)),
          tuv: [sideOf(sourceLanguage, entry.source, entry), sideOf(targetLanguage, translation.target, translation)],
        })),
      },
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
