import {
  type BilingualGlossary,
  type Entry,
  FORMATS,
  type FormatName,
  formatGlossary,
  formatNamed,
  formatOfPath,
  formatTermbase,
  type Termbase,
  writeGlossary,
  writeTermbase,
} from "@phrasalign/glossary";
import { CliError } from "./cli-error.js";
import { counted, printNote, printWarning } from "./messages.js";
import type { OutputOptions } from "./output-options.js";

/** Every term that the user asked for is named if unanswered; of those that the corpus gave, only so many. */
const FOUND_TERMS_NAMED = 20;

export interface Output {
  /** Absent for standard output. */
  path?: string;
  /** Absent for a table on the terminal. */
  format?: FormatName;
}

/** Where a glossary goes, and in what form. Call it before long work: it throws if the options cannot be met. */
export function chooseOutput({ out, format: name }: OutputOptions): Output {
  const format = name ? formatNamed(name) : undefined;
  if (out && out !== "-") return { path: out, format: format ?? formatOfPath(out) };
  if (!process.stdout.isTTY) return { format: format ?? "tsv" };
  if (format && FORMATS[format].binary) {
    throw new CliError("OUTPUT_NEEDS_FILE", `${format} is not text for a terminal. Give --out glossary.${format}.`);
  }
  return { format };
}

interface Delivery {
  /** Whether the user chose the terms. */
  asked?: boolean;
  quiet?: boolean;
  /** The least score that was asked for, which may be why a term has no translation. */
  minScore?: number;
  /** What a term's answers are called. */
  answer?: "translation" | "synonym";
}

/** Writes a glossary, then names its unanswered terms. */
export async function deliverGlossary(
  bilingual: BilingualGlossary,
  { path, format }: Output,
  delivery: Delivery = {},
): Promise<void> {
  const { glossary, sourceLanguage, targetLanguage } = bilingual;
  if (path) await writeGlossary(path, bilingual, format);
  else if (format) process.stdout.write(await formatGlossary(bilingual, format));
  else process.stdout.write((await import("./glossary-table.js")).glossaryTable(glossary, process.stdout));

  const unanswered = glossary.filter((entry) => entry.translations.length === 0);
  if (unanswered.length > 0) warnOfUnanswered(unanswered, delivery);
  if (!path || delivery.quiet) return;
  const answered = counted(glossary.length - unanswered.length, "term");
  printNote(`Wrote ${answered} (${sourceLanguage} → ${targetLanguage}) to ${path}`);
}

export async function deliverTermbase(
  { termbase, languages }: { termbase: Termbase; languages?: readonly string[] },
  { path, format }: Output,
  quiet = false,
): Promise<void> {
  if (!path) return void process.stdout.write(await formatTermbase(termbase, { format, languages }));
  await writeTermbase(path, termbase, { format, languages });
  if (!quiet)
    printNote(
      `Wrote ${languages ? `the concepts in ${languages.join(", ")}` : counted(termbase.concepts.length, "concept")} to ${path}`,
    );
}

function warnOfUnanswered(entries: readonly Entry[], { asked, minScore = 0, answer = "translation" }: Delivery): void {
  const most = asked ? entries.length : FOUND_TERMS_NAMED;
  const named = entries.slice(0, most).map((entry) => `"${entry.source}"`);
  const rest = entries.length > most ? ` and ${entries.length - most} more (--format jsonl lists them all)` : "";
  const limit = minScore > 0 ? ` that reaches --min-score ${minScore}` : "";
  printWarning(`no ${answer}${limit} for ${counted(entries.length, "term")}: ${named.join(", ")}${rest}`);
}
