import type { Spans } from "../segments.js";
import { GAP } from "../words/align-words.js";
import type { Stretch } from "./counterpart.js";
import type { SegmentEvidence } from "./segment-evidence.js";
import { SegmentIndex } from "./segment-index.js";
import type { Use } from "./use.js";

/** A rendering is plain if it has this share of a term's uses. */
const LEAST_SHARE = 0.25;
/** So many uses of a common term show its plain renderings. */
const MOST_USES = 200;

/**
 * The target phrases that are no candidates, though the alignment plainly shows each as a source candidate's
 * translation. Each comes as the tokens of its occurrences. `maxWords` counts linking words too.
 */
export function missingTranslations(evidence: SegmentEvidence, maxWords: number): Spans[] {
  const index = new SegmentIndex(evidence);
  const { words, tokens, gaps } = evidence.sides[1];
  const fits = ({ start, end }: Stretch): boolean => tokens[end - 1] - tokens[start] < maxWords;
  // One use is no proof of a phrase whose words only stand near each other.
  const isTight = ({ start, end }: Stretch): boolean =>
    gaps.subarray(start + 1, end).every((gap) => gap === GAP.linking);
  const missing = new Set<string>();
  for (let term = 0; term + 1 < evidence.occurrences[0].offsets.length; term++) {
    const [uses, counts]: [Use[], Map<string, number>] = [index.usesOf(term, MOST_USES), new Map()];
    for (const { target, candidate, isStandalone } of uses) {
      if (!target || candidate !== undefined || !fits(target)) continue;
      const phrase = words.subarray(target.start, target.end);
      if (phrase.some((word) => word < 0)) continue;
      const count = (counts.get(phrase.join()) ?? 0) + 1;
      counts.set(phrase.join(), count);
      if (count >= LEAST_SHARE * uses.length && (count > 1 || (isStandalone && isTight(target))))
        missing.add(phrase.join());
    }
  }
  return [...missing].map((key) => {
    const uses = index.sides[1].usesOf(key.split(",").map(Number)).filter(fits);
    return {
      starts: Uint32Array.from(uses, ({ start }) => tokens[start]),
      ends: Uint32Array.from(uses, ({ end }) => tokens[end - 1] + 1),
    };
  });
}
