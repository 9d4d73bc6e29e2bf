import type { Termbase } from "../concepts.js";
import { GlossaryError } from "../glossary-error.js";
import { requireTags } from "../read/choose-languages.js";
import { sideOf } from "../read/termbase-pairs.js";
import type { BilingualGlossary, Entry } from "../types.js";
import { approvedTerms, orderedLanguages } from "./concept-order.js";
import { findDestination } from "./destination.js";
import { asSaved, type FormatName, formatGlossary, formatNamed, formatOfPath } from "./formats.js";
import { termbaseSheet } from "./termbase-sheet.js";
import { writeWhole } from "./write-whole.js";

export interface TermbaseOutput {
  format?: FormatName;
  /** Only these, in this order. XLIFF, DeepL and Moses hold two: the source and the target. By default, all. */
  languages?: readonly string[];
}

const PLACE = "The termbase";

/** Saves a termbase whole or not at all, in the format of the path's extension unless one is given. */
export async function writeTermbase(path: string, termbase: Termbase, output: TermbaseOutput = {}): Promise<void> {
  const formatted = findDestination(path).kind === "file" ? formatTermbaseFile : formatTermbase;
  await writeWhole(path, await formatted(termbase, { ...output, format: output.format ?? formatOfPath(path) }));
}

/** What a saved file holds: the same as `formatTermbase`, after a byte-order mark where the format needs one. */
export async function formatTermbaseFile(
  termbase: Termbase,
  output: TermbaseOutput = {},
): Promise<string | Uint8Array> {
  return asSaved(await formatTermbase(termbase, output), output.format ?? "tsv");
}

/** Bytes for XLSX, else text; TSV by default. Throws `LANGUAGE_NOT_IN_FILE` for a language that has no term. */
export async function formatTermbase(whole: Termbase, output: TermbaseOutput = {}): Promise<string | Uint8Array> {
  const format = formatNamed(output.format ?? "tsv");
  const present = orderedLanguages(whole);
  const asked = output.languages?.length ? output.languages : undefined;
  const languages = asked ? [...new Set(asked.flatMap((tag) => requireTags(present, tag, PLACE)))] : present;
  const termbase = asked ? inLanguages(whole, languages) : whole;
  switch (format) {
    case "tbx2":
    case "tbx3":
      return (await import("./termbase-tbx.js")).termbaseTbx(termbase, format === "tbx2" ? 2 : 3);
    case "tmx":
      return (await import("./format-tmx.js")).termbaseTmx({ ...termbase, language: languages[0] });
    case "jsonl":
      return termbase.concepts.map((concept) => `${JSON.stringify(concept)}\n`).join("");
    case "xlsx": {
      const { columns, rows } = termbaseSheet(termbase, languages);
      return (await import("./format-xlsx.js")).xlsxOf(columns, rows);
    }
    case "csv":
    case "tsv": {
      const { csvOf, tsvOf } = await import("./format-delimited.js");
      const { columns, rows } = termbaseSheet(termbase, languages);
      return (format === "csv" ? csvOf : tsvOf)([columns.map(({ heading }) => heading), ...rows]);
    }
    default:
      return formatGlossary(bilingualOf(whole, present, asked ?? present, format), format);
  }
}

function inLanguages(termbase: Termbase, languages: readonly string[]): Termbase {
  const isAsked = ({ language }: { language: string }): boolean => languages.includes(language);
  const concepts = termbase.concepts
    .map((concept) => ({
      ...concept,
      terms: concept.terms.filter(isAsked),
      sections: concept.sections?.filter(isAsked),
    }))
    .filter(({ terms }) => terms.length > 0);
  return { ...termbase, concepts };
}

/** Each source term with the approved target terms of its concepts. One that is not to be translated has itself. */
function bilingualOf(
  { concepts }: Termbase,
  present: string[],
  languages: readonly string[],
  format: string,
): BilingualGlossary {
  if (languages.length !== 2) {
    throw new GlossaryError(
      "UNFIT_FOR_FORMAT",
      `The format ${format} holds two languages, and the termbase has ${languages.join(", ") || "none"}. Ask for two, or write another format.`,
    );
  }
  const [from, to] = languages.map((language) => sideOf(present, language, PLACE));
  const entries = new Map<string, Entry>();
  for (const concept of concepts) {
    const approved = approvedTerms(to(concept)).map(({ text }) => text);
    for (const { text: source, doNotTranslate } of from(concept)) {
      const entry = entries.get(source) ?? { source, frequency: 0, translations: [] };
      entries.set(source, entry);
      for (const target of doNotTranslate ? [source] : approved) {
        if (entry.translations.some((known) => known.target === target)) continue;
        entry.translations.push({ target, score: 1, frequency: 0, status: "accepted" });
      }
    }
  }
  const [sourceLanguage, targetLanguage] = languages;
  return { sourceLanguage, targetLanguage, glossary: [...entries.values()] };
}
