import {
  describeMarked,
  describeRenderings,
  describeShare,
  describeSignals,
  describeWords,
  doubtOf,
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
  { heading: "", align: "left" },
];

/** A glossary for a terminal. An explanation goes under its row, where it widens no column. */
export function glossaryTable(glossary: readonly Entry[], stream: NodeJS.WriteStream): string {
  const pairs = glossary.flatMap((entry) =>
    (entry.translations.length > 0 ? entry.translations : [undefined]).map((translation, rank) => ({
      entry,
      isFirst: rank === 0,
      translation,
    })),
  );
  if (pairs.length === 0) return "";
  const rows = pairs.map(({ entry, isFirst, translation }) => [
    isFirst ? entry.source : "",
    translation?.target ?? "",
    translation?.score.toFixed(2) ?? "",
    isFirst ? String(entry.frequency) : "",
    String(translation?.frequency ?? ""),
    (isFirst && doubtOf(entry)) || "",
  ]);
  const [heading, ...lines] = formatTable(COLUMNS, rows, stream).split("\n");
  const body = pairs.flatMap(({ entry, translation }, row) => [
    lines[row],
    ...(translation ? linesOf(entry, translation, stream) : []),
  ]);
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
