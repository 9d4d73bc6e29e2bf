import { requireEqual } from "./checks.js";
import { allocateSparse, type SparseMatrix } from "./sparse-matrix.js";

/** The product a·b (Gustavson 1978), on the calling thread. An entry whose terms cancel is kept as a zero. */
export function multiplySparse(a: SparseMatrix, b: SparseMatrix): SparseMatrix {
  requireEqual("The inner sizes of a product", a.columns, b.rows);
  const sums = new Float64Array(b.columns);
  const lastRow = new Int32Array(b.columns).fill(-1);
  const touched = new Uint32Array(b.columns);

  function sumRow(row: number): number {
    let count = 0;
    for (let left = a.rowStarts[row]; left < a.rowStarts[row + 1]; left++) {
      const inner = a.columnIds[left];
      for (let right = b.rowStarts[inner]; right < b.rowStarts[inner + 1]; right++) {
        const column = b.columnIds[right];
        if (lastRow[column] !== row) {
          lastRow[column] = row;
          sums[column] = 0;
          touched[count++] = column;
        }
        sums[column] += a.values[left] * b.values[right];
      }
    }
    return count;
  }

  // A first pass sizes the result, so that it is never held twice.
  const lengths = new Uint32Array(a.rows).map((_, row) => sumRow(row));
  const result = allocateSparse(lengths, b.columns);
  lastRow.fill(-1);
  for (let row = 0; row < a.rows; row++) {
    const columns = touched.subarray(0, sumRow(row)).sort();
    const start = result.rowStarts[row];
    result.columnIds.set(columns, start);
    for (let i = 0; i < columns.length; i++) result.values[start + i] = sums[columns[i]];
  }
  return result;
}
