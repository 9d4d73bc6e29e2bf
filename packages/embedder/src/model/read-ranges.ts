import { closeSync, openSync, readSync } from "node:fs";
import { readingModel } from "./encoder-error.js";

/** Fills a view with the bytes of a file from a position, and returns the view. */
export type Fill = <View extends NodeJS.ArrayBufferView>(view: View, position: number) => View;

/** Keeps a model's file open while `use` runs. Any failure, such as a range past the end, is `PRIOR_INVALID`. */
export function readRanges<Result>(path: string, use: (fill: Fill) => Result): Result {
  return readingModel(path, () => {
    const file = openSync(path, "r");
    try {
      return use((view, position) => {
        if (readSync(file, view, 0, view.byteLength, position) < view.byteLength)
          throw new Error("the file ends early");
        return view;
      });
    } finally {
      closeSync(file);
    }
  });
}

/** Where a float32 matrix lies in a file. */
export interface TensorPlace {
  readonly path: string;
  /** In bytes. */
  readonly position: number;
  readonly rows: number;
  readonly columns: number;
}

/** The wanted rows, one after the other. */
export function readRows({ path, position, rows, columns }: TensorPlace, wanted: Uint32Array): Float32Array {
  const data = new Float32Array(wanted.length * columns);
  readRanges(path, (fill) => {
    for (const [i, row] of wanted.entries()) {
      if (row >= rows) throw new Error(`the token table has no row ${row}`);
      fill(data.subarray(i * columns, (i + 1) * columns), position + data.BYTES_PER_ELEMENT * row * columns);
    }
  });
  return data;
}
