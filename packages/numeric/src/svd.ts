import { type Band, createBand, diagonalise, sortDescending, wilkinsonShift } from "./band.js";
import { Basis, rotationOf } from "./basis.js";
import { type Matrix, transpose } from "./matrix.js";
import { reserveScratch, type Scratch } from "./scratch.js";

/** matrix = u · diag(values) · vᵀ, with min(rows, columns) values from largest to smallest. */
export interface Svd {
  readonly u: Matrix;
  readonly values: Float32Array;
  readonly v: Matrix;
}

/**
 * The thin singular value decomposition (Golub and Reinsch 1970), computed in float64. The columns of `u` and `v` are
 * orthonormal whatever the rank. Throws a `RangeError` if the matrix holds NaN or infinity.
 */
export function svd(matrix: Matrix): Svd {
  if (matrix.rows >= matrix.columns) return decomposeColumns(transpose(matrix));
  const { u, values, v } = decomposeColumns(matrix);
  return { u: v, values, v: u };
}

/** Decomposes the tall matrix whose columns are the rows of `transposed`. */
function decomposeColumns(transposed: Matrix): Svd {
  const { rows: n, columns: m } = transposed;
  const scratch = reserveScratch({ columns: 8 * n * m, u: 8 * n * m, rows: 8 * n * n, v: 8 * n * n, sum: 8 * m });
  const columns = new Basis(scratch, scratch.at.columns / 8, n, m);
  const rows = new Basis(scratch, scratch.at.rows / 8, n, n);
  const u = new Basis(scratch, scratch.at.u / 8, n, m);
  const v = new Basis(scratch, scratch.at.v / 8, n, n);
  columns.load(transposed);

  const band = bidiagonalise(scratch, columns, rows);
  u.accumulate(columns, 0);
  v.accumulate(rows, 1);
  diagonalise(band, (low, high, negligible) => {
    let zero = low;
    while (zero < high && Math.abs(band.diagonal[zero]) > negligible) zero++;
    if (zero < high) clearRow(band, u, zero, high);
    else sweep(band, u, v, low, high);
  });

  band.diagonal.forEach((value, i) => {
    if (value < 0) scratch.kernels.addScaled(v.at(i, 0), v.at(i, 0), n, -2);
  });
  const { values, order } = sortDescending(band.diagonal.map(Math.abs));
  return { u: u.toColumns(order), values, v: v.toColumns(order) };
}

/** Reflects from the left and from the right in turn, and leaves the reflectors in `columns` and `rows`. */
function bidiagonalise({ kernels, f64, at }: Scratch<"sum">, columns: Basis, rows: Basis): Band {
  const { count, length } = columns;
  const band = createBand(count);
  const sum = at.sum / 8;
  for (let j = 0; j < count; j++) {
    const next = j + 1;
    band.diagonal[j] = columns.makeReflector(j, j);
    columns.reflect(columns.at(j, j), next, j);
    if (next === count) break;

    for (let i = next; i < count; i++) f64[rows.at(j, i)] = f64[columns.at(i, j)];
    band.beside[j] = rows.makeReflector(j, next);
    f64.fill(0, sum, sum + length);
    for (let i = next; i < count; i++) kernels.addScaled(sum, columns.at(i, next), length - next, f64[rows.at(j, i)]);
    for (let i = next; i < count; i++) kernels.addScaled(columns.at(i, next), sum, length - next, -f64[rows.at(j, i)]);
  }
  return band;
}

/** A zero on the diagonal would stall the sweeps. Rotating away the rest of its row splits the block there. */
function clearRow({ diagonal, beside }: Band, u: Basis, row: number, high: number): void {
  let bulge = beside[row];
  diagonal[row] = 0;
  beside[row] = 0;
  for (let i = row + 1; i <= high; i++) {
    const rotation = rotationOf(diagonal[i], bulge);
    diagonal[i] = rotation.radius;
    bulge = -rotation.sin * beside[i];
    beside[i] *= rotation.cos;
    u.rotate(i, row, rotation);
  }
}

/** One implicitly shifted QR step, which chases a bulge down the block (Golub and Kahan 1965). */
function sweep({ diagonal: d, beside: e }: Band, u: Basis, v: Basis, low: number, high: number): void {
  const above = high - 1 > low ? e[high - 2] : 0;
  const shift = wilkinsonShift(
    d[high - 1] ** 2 + above ** 2,
    d[high - 1] * e[high - 1],
    d[high] ** 2 + e[high - 1] ** 2,
  );
  let lead = d[low] ** 2 - shift;
  let bulge = d[low] * e[low];
  for (let i = low; i < high; i++) {
    const right = rotationOf(lead, bulge);
    if (i > low) e[i - 1] = right.radius;
    const upper = right.cos * e[i] - right.sin * d[i];
    const lower = right.cos * d[i + 1];
    const left = rotationOf(right.cos * d[i] + right.sin * e[i], right.sin * d[i + 1]);
    d[i] = left.radius;
    d[i + 1] = left.cos * lower - left.sin * upper;
    lead = left.cos * upper + left.sin * lower;
    bulge = left.sin * e[i + 1];
    e[i + 1] *= left.cos;
    v.rotate(i, i + 1, right);
    u.rotate(i, i + 1, left);
  }
  e[high - 1] = lead;
}
