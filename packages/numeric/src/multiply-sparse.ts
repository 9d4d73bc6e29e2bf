import { requireEqual } from "./checks.js";
import { allocateSparse, type SparseMatrix } from "./sparse-matrix.js";

/** The product a·b (Gustavson 1978), on the calling thread. An entry whose terms cancel is kept as a zero. */
export function multiplySparse(a: SparseMatrix, b: SparseMatrix): SparseMatrix {
  requireEqual("The inner sizes of a product", a.columns, b.rows);
  // A first pass sizes the result, so that it is never held twice.
  const result = allocateSparse(rowLengths(a, b), b.columns);
  const sums = new Float64Array(b.columns);
  // Two levels of bits give a row's columns in order, at less cost than a sort.
  const [touched, blocks] = [new Int32Array((b.columns >>> 5) + 1), new Int32Array((b.columns >>> 10) + 1)];
  const { rowStarts, columnIds, values } = b;
  for (let row = 0, at = 0; row < a.rows; row++) {
    for (let left = a.rowStarts[row]; left < a.rowStarts[row + 1]; left++) {
      const inner = a.columnIds[left];
      for (let right = rowStarts[inner]; right < rowStarts[inner + 1]; right++) {
        const column = columnIds[right];
        touched[column >>> 5] |= 1 << column;
        blocks[column >>> 10] |= 1 << (column >>> 5);
        sums[column] += a.values[left] * values[right];
      }
    }
    for (let block = 0; block < blocks.length; block++) {
      while (blocks[block] !== 0) {
        const word = takeLowest(blocks, block);
        while (touched[word] !== 0) {
          const column = takeLowest(touched, word);
          result.columnIds[at] = column;
          result.values[at++] = sums[column];
          sums[column] = 0;
        }
      }
    }
  }
  return result;
}

/** Clears the lowest bit of one word, and gives its place among all the bits. */
function takeLowest(bits: Int32Array, word: number): number {
  const lowest = bits[word] & -bits[word];
  bits[word] ^= lowest;
  return 32 * word + 31 - Math.clz32(lowest);
}

function rowLengths(a: SparseMatrix, { columns, rowStarts, columnIds }: SparseMatrix): Uint32Array {
  const [lengths, lastRow] = [new Uint32Array(a.rows), new Int32Array(columns).fill(-1)];
  for (let row = 0; row < a.rows; row++) {
    for (let left = a.rowStarts[row]; left < a.rowStarts[row + 1]; left++) {
      const inner = a.columnIds[left];
      for (let right = rowStarts[inner]; right < rowStarts[inner + 1]; right++) {
        if (lastRow[columnIds[right]] !== row) lengths[row]++;
        lastRow[columnIds[right]] = row;
      }
    }
  }
  return lengths;
}
