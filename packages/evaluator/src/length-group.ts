import { phraseKey } from "./phrase-key.js";

/** `sw`: a single word on both sides. `n2n`: phrases of equal length. `p2q`: lengths that differ. */
export type LengthGroup = "sw" | "n2n" | "p2q";

/**
 * A term is `p2q` only if none of its translations has its length. Spaces and apostrophes part words, hyphens do not:
 * "nid d'abeille" has three. A phrase in a script without spaces counts as one word.
 */
export function lengthGroup(source: string, accepted: readonly string[]): LengthGroup {
  const length = countWords(source);
  if (accepted.every((target) => countWords(target) !== length)) return "p2q";
  return length > 1 ? "n2n" : "sw";
}

function countWords(phrase: string): number {
  return phraseKey(phrase).match(/[^ ']+/g)?.length ?? 0;
}
