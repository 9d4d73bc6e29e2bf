import type { Candidate } from "@phrasalign/corpus-prep";
import type { Side } from "../model.js";

/** A candidate's words, either whole or with its compounds split. */
export interface Reading {
  readonly candidate: number;
  readonly words: readonly number[];
  readonly split: boolean;
}

type ReadingScore = (words: number, tokens: number, logFrequency: number) => number;

/** The words with each compound replaced by its parts; undefined if there is no compound. */
export function splitWords<Word>(words: readonly Word[], partsOf: (word: Word) => readonly Word[]): Word[] | undefined {
  if (words.every((word) => partsOf(word).length === 0)) return undefined;
  return words.flatMap((word) => (partsOf(word).length ? partsOf(word) : [word]));
}

/** One language's candidates, found by their words. */
export class CandidateIndex {
  readonly candidates: readonly Candidate[];
  readonly readings: Reading[] = [];
  /** The readings that hold word w are `postings[starts[w]]` up to `postings[starts[w + 1]]`. */
  private readonly starts: Uint32Array;
  private readonly postings: Uint32Array;
  private readonly totals: Float32Array;
  private readonly gains: Float32Array;
  /** For each reading, the last source word that reached it, on a clock that runs across searches. */
  private readonly reached: Uint32Array;
  private readonly found: Uint32Array;
  private readonly frequencies: Uint32Array;
  private readonly bigrams = new Map<number, Map<number, number>>();
  /** The arguments of a `ReadingScore` for each reading, side by side, since a search visits thousands. */
  private readonly shapes: Float32Array;
  private clock = 0;

  constructor({ candidates, vocabulary }: Pick<Side, "candidates" | "vocabulary">) {
    const { readings } = this;
    this.candidates = candidates;
    candidates.forEach(({ words }, candidate) => {
      readings.push({ candidate, words, split: false });
      const parts = splitWords(words, (word) => vocabulary.parts[word]);
      if (parts) readings.push({ candidate, words: parts, split: true });
    });
    this.frequencies = vocabulary.frequencies;
    for (const { candidate, words } of readings) {
      const { frequency, words: whole } = candidates[candidate];
      // A longer phrase's bigrams are candidates themselves, and the rare ones make no word redundant.
      if (frequency < 5 || (whole.length > 1 && words.length > 2)) continue;
      for (let at = 1; at < words.length; at++) {
        const followers = this.bigrams.get(words[at - 1]) ?? new Map<number, number>();
        this.bigrams.set(words[at - 1], followers.set(words[at], (followers.get(words[at]) ?? 0) + frequency));
      }
    }
    const starts = new Uint32Array(vocabulary.lemmas.length + 2);
    for (const { words } of readings) for (const word of words) starts[word + 2]++;
    for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
    this.postings = new Uint32Array(starts[starts.length - 1]);
    this.shapes = new Float32Array(3 * readings.length);
    readings.forEach(({ words, candidate }, at) => {
      this.shapes[3 * at] = words.length;
      this.shapes[3 * at + 1] = candidates[candidate].length;
      this.shapes[3 * at + 2] = Math.log(candidates[candidate].frequency);
      for (const word of words) this.postings[starts[word + 1]++] = at;
    });
    this.starts = starts;
    [this.totals, this.gains] = [new Float32Array(readings.length), new Float32Array(readings.length)];
    [this.reached, this.found] = [new Uint32Array(readings.length), new Uint32Array(readings.length)];
  }

  holding(word: number): Uint32Array {
    return this.postings.subarray(this.starts[word], this.starts[word + 1]);
  }

  /** How far the word at `at` goes without saying beside a neighbour, from 0 to 1: *solar* does beside *panel*. */
  redundancy(words: readonly number[], at: number): number {
    const share = (first: number, neighbour: number): number => {
      const [a, b] = [words[first], words[first + 1]];
      if (!(a >= 0 && b >= 0)) return 0;
      return (this.bigrams.get(a)?.get(b) ?? 0) / (this.frequencies[words[neighbour]] + 5);
    };
    return Math.min(1, Math.max(share(at - 1, at - 1), share(at, at + 1)));
  }

  /** The candidate with exactly these content words, whole or as the parts of its compounds. */
  find(words: readonly number[]): number | undefined {
    if (words.length === 0 || words.includes(-1)) return undefined;
    const same = Array.from(this.holding(Math.max(...words)), (at) => this.readings[at]).filter(
      (reading) => reading.words.length === words.length && reading.words.every((word, at) => word === words[at]),
    );
    return (same.find(({ split }) => !split) ?? same[0])?.candidate;
  }

  /**
   * The candidates of the `size` readings with the highest total: their `base`, plus the best gain that each source
   * word finds among their words. `gains` has a map for each source word, from target words.
   */
  search(gains: readonly ReadonlyMap<number, number>[], base: ReadingScore, size: number): number[] {
    const { totals, reached, found, postings, starts, shapes } = this;
    const first = this.clock + 1;
    let count = 0;
    for (const wordGains of gains) {
      const now = ++this.clock;
      for (const [word, gain] of wordGains) {
        for (let posting = starts[word]; posting < starts[word + 1]; posting++) {
          const at = postings[posting];
          if (reached[at] < first) {
            found[count++] = at;
            totals[at] = base(shapes[3 * at], shapes[3 * at + 1], shapes[3 * at + 2]);
          }
          const before = reached[at] === now ? this.gains[at] : 0;
          reached[at] = now;
          this.gains[at] = Math.max(gain, before);
          totals[at] += this.gains[at] - before;
        }
      }
    }
    // The best so far, in order: few of the readings that were reached ever enter it.
    const best: number[] = [];
    let least = -Infinity;
    for (const at of found.subarray(0, count)) {
      if (totals[at] <= least) continue;
      let place = Math.min(best.length, size - 1);
      for (; place > 0 && totals[best[place - 1]] < totals[at]; place--) best[place] = best[place - 1];
      best[place] = at;
      if (best.length === size) least = totals[best[size - 1]];
    }
    return best.map((at) => this.readings[at].candidate);
  }
}
