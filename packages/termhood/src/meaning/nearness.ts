import { type Matrix, multiply, rowOf, selectRows } from "@phrasalign/numeric";

/** The rows of a corpus's likeliest terms, which stand for its subject, and how far each is trusted. */
export interface Subject {
  readonly rows: readonly number[];
  readonly weights: readonly number[];
}

/** How many of the subject's terms count as a text's nearest, and as its neighbourhood. */
const [NEAREST, NEIGHBOURS] = [3, 20];
/** A term's weight counts for less among neighbours than in the centre, since a subject has many corners. */
const NEIGHBOUR_POWER = 0.3;

/** Under that of any labelled corpus. */
const LEAST_COHESION = 0.02;

const sum = (values: Iterable<number>): number => Array.from(values).reduce((total, value) => total + value, 0);

/** How near each unit row lies to the subject, in four ways. A term of the subject is not compared with itself. */
export function nearness(directions: Matrix, { rows, weights }: Subject): Record<string, Float32Array> {
  const cosines = multiply(directions, selectRows(directions, rows), { transposeB: true });
  for (const [at, row] of rows.entries()) rowOf(cosines, row)[at] = 0;
  const total = sum(weights);
  const leans = weights.map((weight) => ((weight * weights.length) / total) ** NEIGHBOUR_POWER);
  const [centre, nearest, neighbours] = [0, 1, 2].map(() => new Float32Array(directions.rows));
  for (let row = 0; row < directions.rows; row++) {
    const own = rowOf(cosines, row);
    for (let at = 0; at < own.length; at++) {
      centre[row] += (own[at] * weights[at]) / total;
      own[at] *= leans[at];
    }
    own.sort();
    nearest[row] = sum(own.subarray(-NEAREST)) / NEAREST;
    neighbours[row] = sum(own.subarray(-NEIGHBOURS)) / NEIGHBOURS;
  }
  // A narrow subject lies nearer to all of its terms than a wide one. The lone term of a tiny corpus has no others.
  const usual = Math.max(LEAST_COHESION, sum(rows.map((row, at) => centre[row] * weights[at])) / total);
  return { centre, relative: centre.map((cosine) => cosine / usual), nearest, neighbours };
}
