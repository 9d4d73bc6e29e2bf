import { tally } from "@phrasalign/languages/analysis";
import { GUESSED_HEADER } from "./describe-skipped.js";
import type { DocumentText } from "./document-text.js";

/** How many lines a header or a footer may have. */
const DEPTH = 4;
const LEAST_PAGES = 3;

/** Equal for lines that differ only in their numbers and spacing. */
const keyOf = (line: string): string => line.replace(/[\d\s]+/g, "");

/**
 * The headers, footers and page numbers of pages whose lines are given from top to bottom: the lines at a page's edge
 * that come again at the edges of two more pages, or of the only other one.
 */
export function findRunningLines<Line extends { readonly text: string }>(pages: readonly Line[][]): Set<Line> {
  const filled = pages.map((lines) => lines.filter(({ text }) => /\S/.test(text))).filter((lines) => lines.length > 0);
  const edges = filled.map((lines) => [lines.slice(0, DEPTH), lines.slice(-DEPTH).reverse()]);
  const counts = new Map<string, number>();
  for (const page of edges) for (const key of new Set(page.flat().map(({ text }) => keyOf(text)))) tally(counts, key);
  const least = Math.max(2, Math.min(LEAST_PAGES, filled.length));
  const running = new Set<Line>();
  for (const edge of edges.flat()) {
    for (const line of edge) {
      if ((counts.get(keyOf(line.text)) ?? 0) < least) break;
      running.add(line);
    }
  }
  return running;
}

/** In characters. */
const [HEADER, PAGE] = [
  { least: 12, most: 160 },
  { least: 800, most: 8000 },
];
const LEAST_UNMARKED_PAGES = 6;

/** Where pages are not marked, a header is a short line that keeps coming back a page's length later. The first stays. */
function findByDistance<Line extends { readonly text: string }>(lines: readonly Line[]): Set<Line> {
  const seen = new Map<string, { repeats: Line[]; pages: number; offset: number }>();
  let offset = 0;
  for (const line of lines) {
    offset += line.text.length;
    const key = line.text.length > HEADER.most ? "" : keyOf(line.text);
    if (key.length < HEADER.least) continue;
    const earlier = seen.get(key);
    if (!earlier) {
      seen.set(key, { repeats: [], pages: 0, offset });
      continue;
    }
    if (offset - earlier.offset >= PAGE.least && offset - earlier.offset <= PAGE.most) earlier.pages++;
    earlier.offset = offset;
    earlier.repeats.push(line);
  }
  const running = new Set<Line>();
  for (const { repeats, pages } of seen.values()) {
    if (pages + 1 >= LEAST_UNMARKED_PAGES && pages >= 0.75 * repeats.length)
      for (const line of repeats) running.add(line);
  }
  return running;
}

/** Without marked pages, a label that comes once a page looks like a header. So the user is shown what was taken for one. */
function describeGuess(running: ReadonlySet<{ readonly text: string }>): DocumentText["gap"] {
  const examples = new Map(Array.from(running, ({ text }) => [keyOf(text), `"${text.trim()}"`]));
  return {
    part: `the repeats of ${[...examples.values()].join(", ")}`,
    cause: GUESSED_HEADER,
  };
}

/** Plain text less its headers and footers, or undefined if it has none. Form feeds, if there are any, end its pages. */
export function withoutRunningLines(text: string): DocumentText | undefined {
  const pages = text.split("\f").map((page) => page.split("\n").map((line) => ({ text: line })));
  const running = pages.length > 1 ? findRunningLines(pages) : findByDistance(pages[0]);
  if (running.size === 0) return undefined;
  // The empty lines around a page's edge go too, so that a sentence runs on to the next page.
  const body = pages
    .map((lines) =>
      lines
        .flatMap((line) => (running.has(line) ? [] : [line.text]))
        .join("\n")
        .trim(),
    )
    .join("\n");
  return { pieces: [body], gap: pages.length > 1 ? undefined : describeGuess(running) };
}
