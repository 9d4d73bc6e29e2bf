import { type Concept, TERM_STATUSES, type Termbase } from "../concepts.js";
import { GlossaryError } from "../glossary-error.js";

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const shape =
  (needed: Record<string, Check>, optional: Record<string, Check>): Check =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    Object.keys(needed).every((key) => key in value) &&
    Object.entries(value).every(([key, item]) => (needed[key] ?? optional[key])?.(item) ?? true);

const xmlName: Check = (value) => typeof value === "string" && /^[\p{L}_#][\p{L}\p{N}_.:-]*$/u.test(value);
const field: Check = shape(
  { name: xmlName, content: listOf((child) => text(child) || field(child)) },
  { attributes: (value) => Object.entries(value ?? {}).every(([key, item]) => xmlName(key) && text(item)) },
);
const annotated = { notes: listOf(text), fields: listOf(field) };
const status: Check = (value) => TERM_STATUSES.some((known) => known === value);
const term = shape(
  { language: text, text },
  { ...annotated, status, partOfSpeech: text, gender: text, type: text, context: text, doNotTranslate: flag },
);
const section = shape({ language: text }, { ...annotated, definition: text });
const concept = shape(
  { id: text, terms: listOf(term) },
  { ...annotated, subject: text, definition: text, sections: listOf(section) },
);

export function isConceptLines(content: string): boolean {
  return /^\s*\{[^\n]*"terms"\s*:\s*\[/.test(content);
}

/** One concept a line, as `writeTermbase` writes JSON Lines. */
export function parseConceptLines(content: string, path: string): Termbase {
  const concepts = content.split("\n").flatMap((line, index): Concept[] => {
    if (!line.trim()) return [];
    const refusal = (cause?: unknown): GlossaryError =>
      new GlossaryError(
        "BAD_JSON_LINE",
        `${path}:${index + 1}: not a concept. Write one a line, such as {"id": "c1", "terms": [{"language": "en", "text": "blade"}]}.`,
        { cause },
      );
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch (cause) {
      throw refusal(cause);
    }
    if (!concept(value)) throw refusal();
    return [value as Concept];
  });
  return { concepts, language: concepts[0]?.terms[0]?.language };
}
