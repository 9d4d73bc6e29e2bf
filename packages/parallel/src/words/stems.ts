import { type Corpus, withoutAccents } from "@phrasalign/languages";
import { type Both, both } from "../segments.js";
import { numberOf, spellingKey } from "../spelling-key.js";
import type { Units } from "./units.js";

/** Words that start with the same six letters are mostly one family, as *infect*, *infected* and *infectious* are. */
const STEM_LETTERS = 6;

/** One side's units, each as its stem. */
export interface Stems extends Pick<Units, "ids" | "starts"> {
  /** For each stem, a number that the stems of both sides share if they are spelled alike. */
  readonly spellings: Uint32Array;
}

const stemOf = (word: string): string =>
  /\d/.test(word) ? word : withoutAccents(word.slice(0, STEM_LETTERS).toLowerCase());

/** A rare word is then aligned by what its relatives show, and a wrong lemma or tag does no harm. */
export function stemsOf(corpora: Both<Corpus>, units: Both<Units>): Both<Stems> {
  const keys = new Map<string, number>();
  return both((side) => {
    const { vocabulary, forms } = corpora[side];
    const [texts, stems, spellings] = [vocabulary.lemmas.concat(forms), new Map<string, number>(), [] as number[]];
    const known = new Int32Array(texts.length).fill(-1);
    const ids = units[side].ids.map((id) => {
      if (known[id] < 0) {
        known[id] = numberOf(stems, stemOf(texts[id]));
        spellings[known[id]] ??= numberOf(keys, spellingKey(texts[id]));
      }
      return known[id];
    });
    return { ids, starts: units[side].starts, spellings: Uint32Array.from(spellings) };
  });
}
