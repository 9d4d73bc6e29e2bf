import type { Both, Sentences } from "../segments.js";
import type { Band } from "./band.js";
import { type BeadScores, MOST_MERGED } from "./bead-scores.js";

/** Sentences that translate each other, with the log odds of that. */
export interface Bead {
  readonly sentences: Both<Sentences>;
  readonly score: number;
}

/** How many sentences of each side a step takes, and its log prior. A sentence with no partner is cheap, since whole passages go missing. */
const HEIGHTS = [1, 0, 1, 1, 2, 1, 3];
const WIDTHS = [0, 1, 1, 2, 1, 3, 1];
const PRIORS = [-0.7, -0.7, 0, -2, -2, -4, -4];
/** The steps before this one leave a sentence out. */
const FIRST_BEAD = 2;
/** In merged sentences a key is likelier by chance, and may be counted twice. */
const MERGED_GAIN = [1, 0.92, 0.87];

/** The best path through the band, by dynamic programming (Gale and Church 1993). Sentences with no partner are in no bead. */
export function alignSentences(scores: BeadScores, documents: Both<Sentences>, { lows, highs }: Band): Bead[] {
  scores.open(documents);
  const [height, width] = documents.map(([start, end]) => end - start);
  const offsets = new Float64Array(height + 2);
  for (let row = 0; row <= height; row++) offsets[row + 1] = offsets[row] + highs[row] - lows[row] + 1;
  const [totals, steps] = [new Float32Array(offsets[height + 1]), new Uint8Array(offsets[height + 1])];
  const cell = (row: number, column: number): number => offsets[row] + column - lows[row];
  /** The shared keys of the last few source sentences, which take turns. */
  const shared = Array.from({ length: MOST_MERGED }, () => new Float32Array(width));
  for (let row = 0; row <= height; row++) {
    if (row > 0) {
      const rows = [row, Math.min(height, row + MOST_MERGED - 1)];
      const [first, end] = [
        Math.min(...lows.subarray(rows[0], rows[1] + 1)),
        Math.max(...highs.subarray(rows[0], rows[1] + 1)),
      ];
      scores.shared(row - 1, Math.max(0, first - MOST_MERGED), end, shared[(row - 1) % MOST_MERGED]);
    }
    for (let column = lows[row]; column <= highs[row]; column++) {
      let best = row + column === 0 ? 0 : -Infinity;
      for (let step = 0; step < PRIORS.length; step++) {
        const top = row - HEIGHTS[step];
        const left = column - WIDTHS[step];
        if (top < 0 || left < lows[top] || left > highs[top]) continue;
        let total = totals[cell(top, left)] + PRIORS[step];
        if (step >= FIRST_BEAD) {
          let gain = 0;
          for (let at = top; at < row; at++)
            for (let other = left; other < column; other++) gain += shared[at % MOST_MERGED][other];
          total +=
            gain * MERGED_GAIN[HEIGHTS[step] + WIDTHS[step] - 2] +
            scores.base(row, HEIGHTS[step], column, WIDTHS[step]);
        }
        if (total <= best) continue;
        best = total;
        steps[cell(row, column)] = step;
      }
      totals[cell(row, column)] = best;
    }
  }

  const [beads, [[first], [otherFirst]]] = [[] as Bead[], documents];
  for (let [row, column] = [height, width]; row > 0 && column > 0; ) {
    const step = steps[cell(row, column)];
    const [top, left] = [row - HEIGHTS[step], column - WIDTHS[step]];
    const sentences = [
      [first + top, first + row],
      [otherFirst + left, otherFirst + column],
    ] as const;
    if (step >= FIRST_BEAD) beads.push({ sentences, score: totals[cell(row, column)] - totals[cell(top, left)] });
    [row, column] = [top, left];
  }
  return beads.reverse();
}
