import type { PhraseOccurrences } from "@phrasalign/numeric";
import type { Text } from "./text.js";

export interface Ngrams extends PhraseOccurrences {
  /** Each phrase's word ids. */
  readonly phrases: readonly Uint32Array[];
}

/** Every run of 2 to `maxWords` words within a sentence that occurs `minCount` times or more, shortest first. */
export function findNgrams({ tokens, sentenceStarts }: Text, { maxWords = 3, minCount = 5 } = {}): Ngrams {
  const opens = new Uint8Array(tokens.length + 1);
  for (const start of sentenceStarts) opens[start] = 1;
  const phrases: Uint32Array[] = [];
  const [ids, starts, ends]: number[][] = [[], [], []];

  // Only a frequent run can open a longer one, so each round splits the groups of the last by their next word.
  const split = (group: Iterable<number>, offset: number): number[][] => {
    const byWord = new Map<number, number[]>();
    for (const start of group) {
      if (offset > 0 && opens[start + offset]) continue;
      const word = tokens[start + offset];
      byWord.get(word)?.push(start) ?? byWord.set(word, [start]);
    }
    return [...byWord.values()].filter(({ length }) => length >= minCount);
  };
  let groups = split(tokens.keys(), 0);
  for (let length = 2; length <= maxWords && groups.length > 0; length++) {
    groups = groups.flatMap((group) => split(group, length - 1));
    for (const group of groups) {
      for (const start of group) {
        ids.push(phrases.length);
        starts.push(start);
        ends.push(start + length);
      }
      phrases.push(tokens.slice(group[0], group[0] + length));
    }
  }
  return {
    phrases,
    phraseCount: phrases.length,
    ids: Uint32Array.from(ids),
    starts: Uint32Array.from(starts),
    ends: Uint32Array.from(ends),
  };
}
