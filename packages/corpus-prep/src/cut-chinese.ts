/** In UTF-16 units. Longer entries of the library's dictionary are names and sayings. */
const LONGEST_WORD = 8;
/** A character that is no known token costs more than any that is. */
const UNKNOWN_COST = 30;

export const isChinese = (form: string): boolean => /^\p{sc=Han}/u.test(form);

/** The cheapest way to cut a run of characters into tokens (Viterbi). `costOf` is undefined for what is no token. */
export function cutChinese(run: string, costOf: (token: string) => number | undefined): string[] {
  const costs = new Float64Array(run.length + 1);
  const ends = new Uint32Array(run.length);
  for (let start = run.length - 1; start >= 0; start--) {
    const shortest = start + ((run.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
    costs[start] = Infinity;
    for (let end = shortest; end <= Math.min(run.length, start + LONGEST_WORD); end++) {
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
