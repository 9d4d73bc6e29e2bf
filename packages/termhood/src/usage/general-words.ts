import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Vocabulary } from "@phrasalign/languages";

/** Words of over a hundred languages in lower case, one a line, commonest first. */
export const GENERAL_WORDS: URL = new URL("../../weights/general-words.txt.gz", import.meta.url);

/** The first hundred are function words, and none is much commoner than the next. */
const LEAST_RANK = 100;
/** The rank of a word that is not listed: about three times the list's length. */
const UNLISTED_RANK = 1_000_000;

/**
 * The logarithm of each word's share of general text, which falls with its rank (Zipf 1949). A word that is commoner
 * than that in the user's own `general` text has its share there.
 */
export function generalShares({ lemmas, ids }: Vocabulary, general?: Vocabulary): Float32Array {
  const ranks = new Uint32Array(lemmas.length).fill(UNLISTED_RANK);
  const words = gunzipSync(readFileSync(GENERAL_WORDS)).toString().split("\n");
  for (let rank = 0; rank < words.length; rank++) {
    const word = ids.get(words[rank]);
    if (word !== undefined) ranks[word] = Math.min(ranks[word], Math.max(LEAST_RANK, rank));
  }
  const size = general?.frequencies.reduce((sum, count) => sum + count, 0) ?? 1;
  return Float32Array.from(lemmas, (lemma, word) => {
    const id = general?.ids.get(lemma);
    return Math.log(Math.max(1 / ranks[word], general && id !== undefined ? general.frequencies[id] / size : 0));
  });
}
