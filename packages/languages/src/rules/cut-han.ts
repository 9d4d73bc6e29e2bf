import type { Lexicon } from "../seam/language.js";

/** In UTF-16 units. Longer entries of the libraries' dictionaries are names and sayings. */
const LONGEST_WORD = 8;
/** A character that is no known token costs more than any that is. */
const UNKNOWN_COST = 30;

/**
 * The cheapest way to cut a run of characters into tokens (Viterbi). `costOf` is undefined for what is no token, and is
 * asked about none that is longer than `longestAt` its start.
 */
function cutHan(
  run: string,
  costOf: (token: string) => number | undefined,
  longestAt: (run: string, start: number) => number = () => LONGEST_WORD,
): string[] {
  const costs = new Array<number>(run.length + 1).fill(0);
  const ends = new Array<number>(run.length).fill(0);
  for (let start = run.length - 1; start >= 0; start--) {
    const shortest = start + ((run.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
    const longest = Math.max(shortest, Math.min(run.length, start + longestAt(run, start)));
    costs[start] = Infinity;
    for (let end = shortest; end <= longest; end++) {
      const cost = (costOf(run.slice(start, end)) ?? (end === shortest ? UNKNOWN_COST : Infinity)) + costs[end];
      if (cost > costs[start]) continue;
      costs[start] = cost;
      ends[start] = end;
    }
  }
  const tokens: string[] = [];
  for (let start = 0; start < run.length; start = ends[start]) tokens.push(run.slice(start, ends[start]));
  return tokens;
}

const PAIR_BITS = 18;
const pairAt = (text: string, at: number): number =>
  Math.imul((text.charCodeAt(at) << 16) | text.charCodeAt(at + 1), 0x9e3779b1) >>> (32 - PAIR_BITS);

const cutters = new WeakMap<ReadonlyMap<string, number>, (run: string) => string[]>();

/** Cuts runs by a corpus's costs. Two characters tell how long a token can be, which saves most look-ups. */
export function hanCutter(costs: ReadonlyMap<string, number>): (run: string) => string[] {
  const known = cutters.get(costs);
  if (known) return known;
  const longest = new Uint8Array(1 << PAIR_BITS);
  for (const token of costs.keys()) {
    const pair = pairAt(token, 0);
    longest[pair] = Math.max(longest[pair], Math.min(token.length, LONGEST_WORD));
  }
  const costOf = (token: string): number | undefined => costs.get(token);
  const longestAt = (run: string, start: number): number => longest[pairAt(run, start)];
  const cutter = (run: string): string[] => cutHan(run, costOf, longestAt);
  cutters.set(costs, cutter);
  return cutter;
}

/** What a part costs before its frequency is counted. A lone character costs more, since it is often a word by chance. */
const PART_COST = { word: 12, character: 20 };

/** The parts of a long word, by the corpus's shorter ones. */
export function splitHan(word: string, { find, language }: Lexicon): string[] {
  // The characters of a two-character word seldom keep their own meanings.
  if (word.length < 3) return [];
  const parts = cutHan(word, (part) => {
    const frequency = part === word ? undefined : find(part)?.frequency;
    return frequency && (part.length > 1 ? PART_COST.word : PART_COST.character) - Math.log(frequency);
  });
  return parts.some((part) => part.length > 1) ? parts.filter((part) => !language.functionWords.has(part)) : [];
}
