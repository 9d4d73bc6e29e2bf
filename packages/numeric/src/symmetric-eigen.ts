import { type Band, createBand, diagonalise, sortDescending, wilkinsonShift } from "./band.js";
import { Basis, rotationOf } from "./basis.js";
import { requireEqual } from "./checks.js";
import type { Matrix } from "./matrix.js";
import { reserveScratch, type Scratch } from "./scratch.js";

/** matrix = vectors · diag(values) · vectorsᵀ, with the values from largest to smallest. */
export interface Eigen {
  readonly values: Float32Array;
  readonly vectors: Matrix;
}

/**
 * The eigenvalues and orthonormal eigenvectors (as columns) of a symmetric matrix, computed in float64. Only the upper
 * triangle counts. Throws a `RangeError` if the matrix is not square, or holds NaN or infinity.
 */
export function symmetricEigen(matrix: Matrix): Eigen {
  const size = matrix.rows;
  requireEqual("The rows and the columns of a symmetric matrix", size, matrix.columns);
  const scratch = reserveScratch({ rows: 8 * size * size, vectors: 8 * size * size, image: 8 * size });
  const rows = new Basis(scratch, scratch.at.rows / 8, size, size);
  const vectors = new Basis(scratch, scratch.at.vectors / 8, size, size);
  rows.load(matrix);

  const band = tridiagonalise(scratch, rows);
  vectors.accumulate(rows, 1);
  diagonalise(band, (low, high) => sweep(band, vectors, low, high));
  const { values, order } = sortDescending(band.diagonal);
  return { values, vectors: vectors.toColumns(order) };
}

/** Reflects the upper triangle from both sides, and leaves the reflectors in `rows`. */
function tridiagonalise({ kernels, f64, at }: Scratch<"image">, rows: Basis): Band {
  const size = rows.count;
  const band = createBand(size);
  const w = at.image / 8;
  for (let j = 0; j < size; j++) {
    const next = j + 1;
    band.diagonal[j] = f64[rows.at(j, j)];
    if (next === size) break;
    band.beside[j] = rows.makeReflector(j, next);

    // With p = A·v and w = p − (v·p / 2)·v, reflecting both sides gives A − v·wᵀ − w·vᵀ.
    const v = rows.at(j, 0);
    f64.fill(0, w, w + size);
    for (let i = next; i < size; i++) {
      f64[w + i] += kernels.dot(rows.at(i, i), v + i, size - i);
      kernels.addScaled(w + i + 1, rows.at(i, i + 1), size - i - 1, f64[v + i]);
    }
    kernels.addScaled(w + next, v + next, size - next, -kernels.dot(v + next, w + next, size - next) / 2);
    for (let i = next; i < size; i++) {
      kernels.addScaled(rows.at(i, i), w + i, size - i, -f64[v + i]);
      kernels.addScaled(rows.at(i, i), v + i, size - i, -f64[w + i]);
    }
  }
  return band;
}

/** One implicitly shifted QR step, which chases a bulge down the block. */
function sweep({ diagonal: d, beside: e }: Band, vectors: Basis, low: number, high: number): void {
  let lead = d[low] - wilkinsonShift(d[high - 1], e[high - 1], d[high]);
  let bulge = e[low];
  for (let i = low; i < high; i++) {
    const rotation = rotationOf(lead, bulge);
    const { cos, sin } = rotation;
    if (i > low) e[i - 1] = rotation.radius;
    const mixed = sin * (d[i + 1] - d[i]) + 2 * cos * e[i];
    d[i] += sin * mixed;
    d[i + 1] -= sin * mixed;
    e[i] = cos * mixed - e[i];
    lead = e[i];
    bulge = sin * e[i + 1];
    e[i + 1] *= cos;
    vectors.rotate(i, i + 1, rotation);
  }
}
