import { tidyCell, tidyTerm } from "../cell.js";
import { GlossaryError } from "../glossary-error.js";
import { forbids } from "./term-status.js";

export interface Targets {
  source: string;
  targets: string[];
}

export function isJsonLines(text: string): boolean {
  return /^\s*(\[\s*)?\{\s*"/.test(text);
}

/** Each line is an entry as the `jsonl` format writes it, a bare `{"source", "target"}`, or a `{"term"}` with no target. */
export function parseJsonLines(text: string, path: string): Targets[] {
  return text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    const entry = parseLine(line);
    if (entry) return [entry];
    throw new GlossaryError(
      "BAD_JSON_LINE",
      `${path}:${index + 1}: not a glossary entry. Write one object a line, such as {"source": "blade", "target": "pale"}.`,
    );
  });
}

function parseLine(line: string): Targets | undefined {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return undefined;
  }
  const source = field(value, "source");
  const translations = field(value, "translations");
  const term = field(value, "term");
  const isTermAlone = (source ?? translations ?? field(value, "target")) === undefined;
  if (isTermAlone && isTerm(term)) return { source: tidyTerm(term), targets: [] };
  const targets = (Array.isArray(translations) ? translations : [value])
    .filter((item) => !forbids("status", String(field(item, "status") ?? "")))
    .map((item) => field(item, "target"));
  if (!isTerm(source) || !targets.every(isTerm)) return undefined;
  return { source: tidyTerm(source), targets: targets.map(tidyTerm) };
}

function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

function isTerm(value: unknown): value is string {
  return typeof value === "string" && tidyCell(value) !== "";
}
