import type { SparseMatrix } from "./sparse-matrix.js";

/** A matrix from each row's cells, as [column, value] in any order. */
export function sparseFrom(rows: readonly (readonly (readonly [number, number])[])[], columns: number): SparseMatrix {
  const rowStarts = new Uint32Array(rows.length + 1);
  for (const [row, cells] of rows.entries()) rowStarts[row + 1] = rowStarts[row] + cells.length;
  const columnIds = new Uint32Array(rowStarts[rows.length]);
  const values = new Float32Array(columnIds.length);
  let at = 0;
  for (const cells of rows) {
    for (const [column, value] of cells.toSorted((a, b) => a[0] - b[0])) {
      columnIds[at] = column;
      values[at++] = value;
    }
  }
  return { rows: rows.length, columns, rowStarts, columnIds, values };
}

/** The first `rows` rows, as a view. */
export function firstRows({ columns, rowStarts, columnIds, values }: SparseMatrix, rows: number): SparseMatrix {
  const end = rowStarts[rows];
  return {
    rows,
    columns,
    rowStarts: rowStarts.subarray(0, rows + 1),
    columnIds: columnIds.subarray(0, end),
    values: values.subarray(0, end),
  };
}
