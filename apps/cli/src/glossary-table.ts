import {
  describeMarked,
  describeRenderings,
  describeShare,
  describeSignals,
  describeWords,
  type Entry,
  type Translation,
} from "@phrasalign/glossary";
import { type Column, formatTable } from "./table.js";
import { printable, styled } from "./terminal-text.js";

const COLUMNS: Column[] = [
  { heading: "source", align: "left" },
  { heading: "target", align: "left" },
  { heading: "score", align: "right" },
  { heading: "in source", align: "right", optional: true },
  { heading: "in target", align: "right", optional: true },
];

/** A glossary for a terminal. An explanation goes under its row, where it widens no column. */
export function glossaryTable(glossary: readonly Entry[], stream: NodeJS.WriteStream): string {
  const rows = glossary.flatMap((entry) =>
    entry.translations.map(({ target, score, frequency }, rank) => [
      rank === 0 ? entry.source : "",
      target,
      score.toFixed(2),
      rank === 0 ? String(entry.frequency) : "",
      String(frequency),
    ]),
  );
  if (rows.length === 0) return "";
  const [heading, ...lines] = formatTable(COLUMNS, rows, stream).split("\n");
  const body = glossary
    .flatMap((entry) => entry.translations.map((translation) => linesOf(entry, translation, stream)))
    .flatMap((reasons, row) => [lines[row], ...reasons]);
  return `${[heading, ...body].join("\n")}\n`;
}

function linesOf(entry: Entry, translation: Translation, stream: NodeJS.WriteStream): string[] {
  const { explanation, segments } = translation;
  if (!explanation) return [];
  const all = translation === entry.translations[0] ? entry.segments : undefined;
  return Object.entries({
    words: describeWords(explanation),
    signals: describeSignals(explanation),
    used: segments ? describeShare(segments) : "",
    source: segments?.example ? describeMarked(segments.example.source) : "",
    target: segments?.example ? describeMarked(segments.example.target) : "",
    "all uses": all && all.renderings.length > 1 ? describeRenderings(all) : "",
  })
    .filter(([, text]) => text)
    .map(([name, text]) => styled("dim", `    ${name.padEnd(8)} ${printable(text)}`, stream));
}
