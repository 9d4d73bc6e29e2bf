import type { Candidate } from "@phrasalign/corpus-prep";
import type { Side } from "../model.js";

/** One language's candidates, found by their words. */
export class CandidateIndex {
  readonly candidates: readonly Candidate[];
  private readonly containing: number[][];
  private readonly byWords = new Map<string, number>();
  private readonly totals: Float32Array;
  private readonly gains: Float32Array;
  /** For each candidate, the last source word that reached it, on a clock that runs across searches. */
  private readonly reached: Uint32Array;
  private clock = 0;

  constructor({ candidates, vocabulary }: Side) {
    this.candidates = candidates;
    this.containing = vocabulary.lemmas.map(() => []);
    for (const [at, { words }] of candidates.entries()) {
      for (const word of words) this.containing[word].push(at);
      this.byWords.set(words.join(), at);
    }
    this.totals = new Float32Array(candidates.length);
    this.gains = new Float32Array(candidates.length);
    this.reached = new Uint32Array(candidates.length);
  }

  /** The candidate with exactly these content words. */
  find(words: readonly number[]): number | undefined {
    return this.byWords.get(words.join());
  }

  /**
   * About `size` candidates with the highest total: their `base`, plus the best gain that each source word finds among
   * their words. `gains` has a map for each source word, from target words. A candidate that gains nothing is left out.
   */
  search(gains: readonly ReadonlyMap<number, number>[], base: (candidate: number) => number, size: number): number[] {
    const { totals, reached } = this;
    const found: number[] = [];
    const first = this.clock + 1;
    for (const wordGains of gains) {
      const now = ++this.clock;
      for (const [word, gain] of wordGains) {
        for (const at of gain > 0 ? this.containing[word] : []) {
          if (reached[at] < first) {
            found.push(at);
            totals[at] = base(at);
          }
          const before = reached[at] === now ? this.gains[at] : 0;
          reached[at] = now;
          this.gains[at] = Math.max(gain, before);
          totals[at] += this.gains[at] - before;
        }
      }
    }
    const sorted = new Float32Array(found.length).map((_, at) => totals[found[at]]).sort();
    const least = sorted[Math.max(0, found.length - size)];
    return found.filter((at) => totals[at] >= least && totals[at] > -Infinity);
  }
}
