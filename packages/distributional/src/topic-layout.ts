import { centreColumns, createMatrix, type Matrix, rowOf, selectRows, svd } from "@phrasalign/numeric";
import type { Topics } from "./topics.js";

type Point = [x: number, y: number];

/** The share of the map that the topics' discs cover at first, and the gap between two of them. */
const [COVERED, GAP] = [0.6, 0.05];
const ROUNDS = 200;

/** The rows on their first two principal components, scaled so that the farthest is at `radius`. */
function principal(vectors: Matrix, rows: readonly number[], radius: number): Point[] {
  const { u, values } = svd(centreColumns(selectRows(vectors, rows)));
  const points = rows.map((_, row) => [0, 1].map((axis) => (rowOf(u, row)[axis] ?? 0) * (values[axis] ?? 0)) as Point);
  const farthest = points.reduce((most, point) => Math.max(most, Math.hypot(...point)), 1e-4);
  return points.map(([x, y]) => [(x * radius) / farthest, (y * radius) / farthest]);
}

function pushApart(centres: Point[], radii: readonly number[]): void {
  for (let round = 0, moved = true; moved && round < ROUNDS; round++) {
    moved = false;
    for (const [i, first] of centres.entries()) {
      for (const [j, second] of centres.slice(0, i).entries()) {
        const [dx, dy] = [first[0] - second[0], first[1] - second[1]];
        const [step, angle] = [(radii[i] + radii[j] + GAP - Math.hypot(dx, dy)) / 2, Math.atan2(dy, dx)];
        if (step < 1e-3) continue;
        for (const [axis, share] of [Math.cos(angle), Math.sin(angle)].entries()) {
          first[axis] += step * share;
          second[axis] -= step * share;
        }
        moved = true;
      }
    }
  }
}

/**
 * Two coordinates from -1 to 1 for each vector. Two principal components hold too little to part a dozen topics, so
 * the centres' components place a disc for each topic, and its members' own components place them in it.
 */
export function layOutTopics(vectors: Matrix, { topics, centres }: Topics): Matrix {
  const members = Array.from({ length: centres.rows }, (): number[] => []);
  for (const [row, topic] of topics.entries()) members[topic].push(row);
  const radii = members.map(({ length }) => Math.sqrt((COVERED * length) / vectors.rows));
  const discs = principal(centres, [...members.keys()], 1);
  pushApart(discs, radii);
  const places = createMatrix(vectors.rows, 2);
  for (const [topic, rows] of members.entries()) {
    for (const [at, [x, y]] of principal(vectors, rows, radii[topic]).entries()) {
      rowOf(places, rows[at]).set([discs[topic][0] + x, discs[topic][1] + y]);
    }
  }
  const extent = places.data.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-4);
  return { ...places, data: places.data.map((value) => value / extent) };
}
