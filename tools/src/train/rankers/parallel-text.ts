import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Pair, tsvOf } from "@phrasalign/glossary";
import { createRandom } from "@phrasalign/numeric";
import { manualsPath } from "../../manuals/folder.js";

/** A paragraph and its translation. */
export interface Segment extends Pair {
  readonly subject: string;
}

const rowsOf = (...path: string[]): string[][] =>
  readFileSync(manualsPath(...path), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));

/** Between two languages that are not English, the two translations of each English text. */
function between<Row extends Pair>(from: string, to: string, read: (language: string) => Row[]): Row[] {
  if (from === "en") return read(to);
  if (to === "en") return read(from).map((row) => ({ ...row, source: row.target, target: row.source }));
  const sources = new Map(read(from).map(({ source, target }) => [source, target]));
  return read(to).flatMap((row) =>
    sources.has(row.source) ? { ...row, source: sources.get(row.source) as string } : [],
  );
}

export const readSegments = (subject: string, from: string, to: string): Segment[] =>
  between(from, to, (language) =>
    rowsOf(subject, `en-${language}.tsv`).map(([, source, target]) => ({ subject, source, target })),
  );

/** The strings of the program's interface. */
export const readCatalogue = (subject: string, from: string, to: string): Pair[] =>
  between(from, to, (language) =>
    rowsOf(subject, `catalogue.en-${language}.tsv`).flatMap(([source, target]) => (target ? { source, target } : [])),
  );

/** In paragraphs. */
const DOCUMENT = 60;

/**
 * Two parts with no paragraph in common, so that they are on one subject and no translations. `share` goes to the first.
 * Each `run` of paragraphs stays together, and longer runs make the parts less alike in topic.
 */
export function divide(segments: readonly Segment[], share: number, run: number): [Segment[], Segment[]] {
  const random = createRandom(segments.length);
  const parts: [Segment[], Segment[]] = [[], []];
  for (let at = 0; at < segments.length; at += run)
    parts[Number(random() >= share)].push(...segments.slice(at, at + run));
  return parts;
}

/** Writes paragraphs as a folder of documents. */
export function writeCorpus(folder: string, paragraphs: readonly string[]): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (let at = 0; at < paragraphs.length; at += DOCUMENT) {
    const name = `${String(at / DOCUMENT).padStart(4, "0")}.txt`;
    writeFileSync(join(folder, name), `${paragraphs.slice(at, at + DOCUMENT).join("\n\n")}\n`);
  }
  return folder;
}

/** Writes segments as a translation memory. */
export function writeMemory(path: string, segments: readonly Pair[], from: string, to: string): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, tsvOf([[from, to], ...segments.map(({ source, target }) => [source, target])]));
  return path;
}
