import type { Side } from "./sides.js";

/** A candidate's words, either whole or with its compounds split. */
export interface Reading {
  readonly candidate: number;
  readonly words: readonly number[];
  readonly split: boolean;
}

/** The words with each compound replaced by its parts; undefined if there is no compound. */
export function splitWords<Word>(words: readonly Word[], partsOf: (word: Word) => readonly Word[]): Word[] | undefined {
  if (words.every((word) => partsOf(word).length === 0)) return undefined;
  return words.flatMap((word) => (partsOf(word).length ? partsOf(word) : [word]));
}

type Terms = Pick<Side, "candidates" | "vocabulary">;

/** One language's candidates, found by their words. */
export class CandidateIndex {
  readonly readings: Reading[] = [];
  /** The readings that hold word w are `postings[starts[w]]` up to `postings[starts[w + 1]]`. */
  readonly starts: Uint32Array;
  readonly postings: Uint32Array;

  constructor({ candidates, vocabulary }: Terms) {
    const { readings } = this;
    candidates.forEach(({ words }, candidate) => {
      readings.push({ candidate, words, split: false });
      const parts = splitWords(words, (word) => vocabulary.parts[word]);
      if (parts) readings.push({ candidate, words: parts, split: true });
    });
    const starts = new Uint32Array(vocabulary.lemmas.length + 2);
    for (const { words } of readings) for (const word of words) starts[word + 2]++;
    for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
    this.postings = new Uint32Array(starts[starts.length - 1]);
    readings.forEach(({ words }, at) => {
      for (const word of words) this.postings[starts[word + 1]++] = at;
    });
    this.starts = starts;
  }

  holding(word: number): Uint32Array {
    return this.postings.subarray(this.starts[word], this.starts[word + 1]);
  }

  /** The candidate with exactly these content words, whole or as the parts of its compounds. */
  find(words: readonly number[]): number | undefined {
    if (words.length === 0 || words.some((id) => id < 0)) return undefined;
    const same = Array.from(this.holding(Math.max(...words)), (at) => this.readings[at]).filter(
      (reading) => reading.words.length === words.length && reading.words.every((word, at) => word === words[at]),
    );
    return (same.find(({ split }) => !split) ?? same[0])?.candidate;
  }
}

const indexes = new WeakMap<Terms, CandidateIndex>();

/** Building an index takes far longer than translating a term, so it is kept with its side. */
export function indexOf(side: Terms): CandidateIndex {
  const index = indexes.get(side) ?? new CandidateIndex(side);
  indexes.set(side, index);
  return index;
}
