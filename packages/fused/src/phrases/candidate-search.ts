import { type CandidateIndex, indexOf, type Side } from "@phrasalign/model";

type ReadingScore = (words: number, tokens: number, logFrequency: number) => number;

/** Finds the candidates whose words gain most, without visiting those that share none. */
export class CandidateSearch {
  private readonly index: CandidateIndex;
  private readonly totals: Float32Array;
  private readonly gains: Float32Array;
  /** For each reading, the last source word that reached it, on a clock that runs across searches. */
  private readonly reached: Uint32Array;
  private readonly found: Uint32Array;
  /** The arguments of a `ReadingScore` for each reading, side by side, since a search visits thousands. */
  private readonly shapes: Float32Array;
  private clock = 0;

  constructor(side: Side) {
    this.index = indexOf(side);
    const { readings } = this.index;
    this.shapes = new Float32Array(3 * readings.length);
    readings.forEach(({ words, candidate }, at) => {
      this.shapes[3 * at] = words.length;
      this.shapes[3 * at + 1] = side.candidates[candidate].length;
      this.shapes[3 * at + 2] = Math.log(side.candidates[candidate].frequency);
    });
    [this.totals, this.gains] = [new Float32Array(readings.length), new Float32Array(readings.length)];
    [this.reached, this.found] = [new Uint32Array(readings.length), new Uint32Array(readings.length)];
  }

  /**
   * The candidates of the `size` readings with the highest total: their `base`, plus the best gain that each source
   * word finds among their words. `gains` has a map for each source word, from target words.
   */
  search(gains: readonly ReadonlyMap<number, number>[], base: ReadingScore, size: number): number[] {
    const { totals, reached, found, shapes } = this;
    const { postings, starts, readings } = this.index;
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
    return best.map((at) => readings[at].candidate);
  }
}
