import { normaliseSparseRows, type SparseMatrix } from "@phrasalign/numeric";

export type Bag = ReadonlyMap<string, number>;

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

/** Bags of strings as vectors over the strings that the targets have, where a rarer string weighs more. */
export function bagVectors(sources: readonly Bag[], targets: readonly Bag[]): [SparseMatrix, SparseMatrix] {
  const columns = new Map<string, { id: number; count: number }>();
  for (const bag of targets) {
    for (const key of bag.keys()) {
      const column = columns.get(key) ?? { id: columns.size, count: 0 };
      column.count++;
      columns.set(key, column);
    }
  }
  const cellsOf = (bag: Bag): [number, number][] => {
    const cells: [number, number][] = [];
    for (const [key, weight] of bag) {
      const column = columns.get(key);
      if (column) cells.push([column.id, weight * Math.log(1 + targets.length / column.count)]);
    }
    return cells;
  };
  const vectors = (bags: readonly Bag[]): SparseMatrix =>
    normaliseSparseRows(sparseFrom(bags.map(cellsOf), columns.size));
  return [vectors(sources), vectors(targets)];
}
