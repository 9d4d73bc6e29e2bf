import { requireId } from "./checks.js";
import { sharedWords } from "./shared-memory.js";

/** Compressed sparse rows: row i holds entries `rowStarts[i]` up to `rowStarts[i + 1]`, by ascending column. */
export interface SparseMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly rowStarts: Uint32Array;
  readonly columnIds: Uint32Array;
  readonly values: Float32Array;
}

/** A matrix in shared memory with room for `lengths[i]` entries in row i, for the caller to fill. */
export function allocateSparse(lengths: Uint32Array, columns: number): SparseMatrix {
  const rows = lengths.length;
  const rowStarts = new Uint32Array(sharedWords(rows + 1));
  for (let i = 0; i < rows; i++) rowStarts[i + 1] = rowStarts[i] + lengths[i];
  const columnIds = new Uint32Array(sharedWords(rowStarts[rows]));
  return { rows, columns, rowStarts, columnIds, values: new Float32Array(sharedWords(rowStarts[rows])) };
}

/** A transposed copy, which is also the inverted index of the rows. */
export function transposeSparse({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): SparseMatrix {
  const lengths = new Uint32Array(columns);
  for (let entry = rowStarts[0]; entry < rowStarts[rows]; entry++) {
    requireId("Column", columnIds[entry], columns);
    lengths[columnIds[entry]]++;
  }
  const result = allocateSparse(lengths, rows);
  const next = Uint32Array.from(result.rowStarts);
  for (let i = 0; i < rows; i++) {
    for (let entry = rowStarts[i]; entry < rowStarts[i + 1]; entry++) {
      const target = next[columnIds[entry]]++;
      result.columnIds[target] = i;
      result.values[target] = values[entry];
    }
  }
  return result;
}

/** Copies the given rows, in the given order. Ids may repeat. */
export function selectSparseRows(matrix: SparseMatrix, ids: ArrayLike<number>): SparseMatrix {
  const { rowStarts, columnIds, values } = matrix;
  const lengths = Uint32Array.from(ids, (id) => {
    requireId("Row", id, matrix.rows);
    return rowStarts[id + 1] - rowStarts[id];
  });
  const result = allocateSparse(lengths, matrix.columns);
  for (let i = 0; i < ids.length; i++) {
    const start = rowStarts[ids[i]];
    result.columnIds.set(columnIds.subarray(start, start + lengths[i]), result.rowStarts[i]);
    result.values.set(values.subarray(start, start + lengths[i]), result.rowStarts[i]);
  }
  return result;
}
