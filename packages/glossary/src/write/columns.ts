import type { Entry, Translation, Usage } from "../types.js";
import { describeSignals, describeWords } from "./describe-explanation.js";
import { describeMarked, describeRenderings, describeShare } from "./describe-segments.js";
import { equivalentPairs } from "./equivalents.js";

export interface Column {
  heading: string;
  kind: "term" | "score" | "count" | "label" | "prose";
  /** An unanswered term has no translation. */
  value: (entry: Entry, translation?: Translation) => string | number | undefined;
}

function bothSides(name: string, kind: Column["kind"], value: (usage: Usage) => string | number | undefined): Column[] {
  return [
    { heading: `source ${name}`, kind, value },
    { heading: `target ${name}`, kind, value: (_, translation) => translation && value(translation) },
  ];
}

const ALWAYS: Column[] = [
  { heading: "source", kind: "term", value: (entry) => entry.source },
  { heading: "target", kind: "term", value: (_, translation) => translation?.target },
  { heading: "score", kind: "score", value: (_, translation) => translation?.score },
  ...bothSides("frequency", "count", (usage) => usage.frequency),
];

/** A group comes whole or not at all, so that a column keeps its place from one run to the next. */
const GROUPS: Column[][] = [
  [
    ...bothSides("part of speech", "label", (usage) => usage.partOfSpeech),
    ...bothSides("variants", "term", (usage) => usage.variants?.join("; ")),
    ...bothSides("example", "prose", (usage) => usage.example),
  ],
  [{ heading: "status", kind: "label", value: (_, translation) => translation?.status }],
  [
    { heading: "signals", kind: "prose", value: (_, pair) => pair?.explanation && describeSignals(pair.explanation) },
    { heading: "word links", kind: "prose", value: (_, pair) => pair?.explanation && describeWords(pair.explanation) },
  ],
  [
    { heading: "segments", kind: "term", value: (_, pair) => pair?.segments && describeShare(pair.segments) },
    { heading: "renderings", kind: "prose", value: ({ segments }) => segments && describeRenderings(segments) },
    ...(["source", "target"] as const).map(
      (side): Column => ({
        heading: `${side} in segment`,
        kind: "prose",
        value: (_, pair) => pair?.segments?.example && describeMarked(pair.segments.example[side]),
      }),
    ),
  ],
  bothSides("gender", "label", (usage) => usage.gender),
];

/** The columns of TSV, CSV and XLSX: five fixed ones, then each group that the glossary has a value for. */
export function columnsOf(glossary: readonly Entry[]): Column[] {
  const pairs = equivalentPairs(glossary);
  const isFilled = (column: Column): boolean => pairs.some((pair) => column.value(...pair));
  return [...ALWAYS, ...GROUPS.filter((group) => group.some(isFilled)).flat()];
}
