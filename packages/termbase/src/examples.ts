import type { DecidedPair } from "@phrasalign/model";

/**
 * Whenever the examples change, every term is ranked again. So their number grows in steps, from the fewest that teach
 * anything to as many as are quick to learn from.
 */
const SIZES = [16, 24, 32, 48, 64, 96, 128, 192];

/** The oldest accepted pairs whose words the documents use, one for each term. */
export function examplesAmong(pairs: Iterable<DecidedPair>): DecidedPair[] {
  const found = new Map<string, DecidedPair>();
  for (const pair of pairs) {
    const { source, status } = pair.decision;
    if (status === "accepted" && !found.has(source) && pair.words.every(({ id }) => id >= 0)) found.set(source, pair);
    if (found.size === SIZES.at(-1)) break;
  }
  return [...found.values()].slice(0, SIZES.findLast((size) => size <= found.size) ?? 0);
}
