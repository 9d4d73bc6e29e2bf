import { readFile } from "node:fs/promises";
import type { Analogy, ScoredPair } from "@phrasalign/evaluator";
import { GlossaryError } from "@phrasalign/glossary";
import Papa from "papaparse";
import { CliError } from "../cli-error.js";

async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw GlossaryError.fromSystem("FILE_UNREADABLE", path, cause);
  });
  return new TextDecoder().decode(bytes);
}

function requireSome<Row>(rows: Row[], path: string): Row[] {
  if (rows.length > 0) return rows;
  throw new CliError("EMPTY_INPUT", `${path}: no rows found. Check the file.`);
}

/** Rows that start with a source, a target and a score, as TSV or CSV. A first row with no score is a header. */
export async function readScoredPairs(path: string): Promise<ScoredPair[]> {
  const text = await readText(path);
  // In a tab-separated file, a quote is a character like any other.
  const format = /^.*\t/.test(text) ? { delimiter: "\t", fastMode: true } : {};
  const rows = Papa.parse<string[]>(text, format).data.flatMap(([source, target = "", cell = ""], at) => {
    const score = cell.trim() ? Number(cell) : Number.NaN;
    if (Number.isFinite(score)) return [{ source, target, score }];
    if ((at === 0 && cell) || !`${source}${target}`.trim()) return [];
    throw new CliError(
      "INPUT_INVALID",
      `${path}:${at + 1}: no score found. Give source, target and score, as TSV or CSV.`,
    );
  });
  return requireSome(rows, path);
}

/** Four words a line, as in Mikolov et al.'s list, whose headings start with a colon. Tabs allow phrases. */
export async function readAnalogies(path: string): Promise<(Analogy & { d: string })[]> {
  const rows = (await readText(path)).split(/\r?\n/).flatMap((line, at) => {
    if (/^(:|\s*$)/.test(line)) return [];
    const [a, b, c, d, extra] = line.trim().split(line.includes("\t") ? "\t" : / +/);
    if (d && !extra) return [{ a, b, c, d }];
    throw new CliError("INPUT_INVALID", `${path}:${at + 1}: not four words. Put tabs between phrases.`);
  });
  return requireSome(rows, path);
}
