import type { KnownWord } from "../seam/language.js";

export interface SyllableSplitting {
  find(part: string): KnownWord | undefined;
  /** Whether a word of the corpus is long or common enough to be believed as a part. */
  isCredible(part: string, word: KnownWord): boolean;
}

/** In syllables. Longer runs are words run together, and slow to split. */
const LONGEST_COMPOUND = 40;
/** In nats. It is more than any word's log frequency, so that fewer parts always win. */
const PART_COST = 20;

/**
 * The lemmas of the corpus's words that together spell a word in katakana or hangul; none if no words do. Of the cuts
 * with fewest parts, that with the greatest product of frequencies is taken (Koehn and Knight 2003).
 */
export function splitSyllables(word: string, { find, isCredible }: SyllableSplitting): string[] {
  if (word.length > LONGEST_COMPOUND) return [];
  const best: ({ cost: number; parts: string[] } | undefined)[] = [{ cost: 0, parts: [] }];
  for (let start = 0; start < word.length; start++) {
    const before = best[start];
    for (let end = start + 2; before && end <= word.length && end - start < word.length; end++) {
      const part = word.slice(start, end);
      const known = find(part);
      if (!known || known.frequency === 0 || !isCredible(part, known)) continue;
      const cost = before.cost + PART_COST - Math.log(known.frequency);
      if (cost < (best[end]?.cost ?? Infinity)) best[end] = { cost, parts: [...before.parts, known.lemma] };
    }
  }
  return best[word.length]?.parts ?? [];
}
