import { createMatrix, createRandom, type Matrix, normaliseRows, rowOf, selectRows, topK } from "@phrasalign/numeric";

export interface Topics {
  /** Each vector's topic. Topic 0 is the largest, and none is empty. */
  readonly topics: Uint32Array;
  /** A unit row for each topic. */
  readonly centres: Matrix;
}

const MOST_ROUNDS = 50;

/** k-means++ (Arthur and Vassilvitskii 2007). It stops early when every vector is a centre. */
function firstCentres(vectors: Matrix, count: number, random: () => number): Matrix {
  const chosen = [Math.floor(random() * vectors.rows)];
  const distances = new Float32Array(vectors.rows).fill(Infinity);
  while (chosen.length < count) {
    const { scores } = topK(vectors, selectRows(vectors, chosen.slice(-1)), 1);
    for (const [row, cosine] of scores.entries())
      distances[row] = Math.min(distances[row], cosine > 0.9999 ? 0 : 1 - cosine);
    let rest = random() * distances.reduce((sum, distance) => sum + distance, 0);
    const next = distances.findIndex((distance) => {
      rest -= distance;
      return rest < 0;
    });
    if (next < 0) break;
    chosen.push(next);
  }
  return selectRows(vectors, chosen);
}

/** At most `count` topics among one or more unit vectors, by spherical k-means (Dhillon and Modha 2001). */
export function findTopics(vectors: Matrix, count: number, seed = 1): Topics {
  let centres = firstCentres(vectors, count, createRandom(seed));
  let topics: ArrayLike<number> & Iterable<number> = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { ids } = topK(vectors, centres, 1);
    if (ids.every((topic, row) => topic === topics[row])) break;
    topics = ids;
    const sums = createMatrix(centres.rows, vectors.columns);
    for (const [row, topic] of ids.entries()) {
      const [sum, vector] = [rowOf(sums, topic), rowOf(vectors, row)];
      for (let axis = 0; axis < sum.length; axis++) sum[axis] += vector[axis];
    }
    centres = normaliseRows(sums);
  }
  const sizes = new Uint32Array(centres.rows);
  for (const topic of topics) sizes[topic]++;
  const order = [...sizes.keys()].filter((topic) => sizes[topic] > 0).sort((a, b) => sizes[b] - sizes[a]);
  return { topics: Uint32Array.from(topics, (topic) => order.indexOf(topic)), centres: selectRows(centres, order) };
}
