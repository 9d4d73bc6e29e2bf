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
