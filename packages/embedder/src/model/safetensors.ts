import { statSync } from "node:fs";
import { createMatrix, type Matrix, rowOf } from "@phrasalign/numeric";
import { z } from "zod";
import { parseJson } from "./json-file.js";
import { readRanges } from "./read-ranges.js";

const SIZE = z.int().nonnegative();
const TENSOR = z.object({ dtype: z.string(), shape: z.array(SIZE), data_offsets: z.tuple([SIZE, SIZE]) });
const HEADER = z.object({ __metadata__: z.unknown().optional() }).catchall(TENSOR);

/** The float32 tensors of a file, read on demand. A vector is a matrix of one row. Faults throw `PRIOR_INVALID`. */
export interface Safetensors {
  read(name: string): Matrix;
  /** Reads only the given rows. */
  readRows(name: string, rows: readonly number[]): Matrix;
}

/** A model with a head for its training task prefixes its tensors, and the first BERTs use TensorFlow's names. */
function plainName(name: string): string {
  return name
    .replace(/^(bert|roberta)\./, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");
}

/** Reads the header, and checks that the file is as long as the header says. No file stays open. */
export function openSafetensors(path: string): Safetensors {
  const { tensors, start } = readRanges(path, (fill) => {
    const { size } = statSync(path);
    const length = Number(fill(Buffer.alloc(8), 0).readBigUInt64LE());
    // The format allows a header of 100 MB.
    if (length > Math.min(size - 8, 1e8)) throw new Error("not a safetensors file");
    const { __metadata__, ...entries } = parseJson(fill(Buffer.alloc(length), 8).toString(), HEADER);
    const expected = Object.values(entries).reduce((end, tensor) => Math.max(end, tensor.data_offsets[1]), 0);
    if (size !== 8 + length + expected) throw new Error(`${size} bytes found, ${8 + length + expected} expected`);
    return {
      tensors: new Map(Object.entries(entries).map(([name, tensor]) => [plainName(name), tensor])),
      start: 8 + length,
    };
  });

  function locate(name: string): { rows: number; columns: number; position: number } {
    const tensor = tensors.get(name);
    if (tensor === undefined) throw new Error(`the tensor ${name} is missing`);
    if (tensor.dtype !== "F32") throw new Error(`${name} holds ${tensor.dtype}, and only F32 is supported`);
    const [rows, columns] = tensor.shape.length === 1 ? [1, tensor.shape[0]] : tensor.shape;
    const [from, to] = tensor.data_offsets;
    if (to - from !== 4 * rows * columns) throw new Error(`the size of ${name} does not match its shape`);
    return { rows, columns, position: start + from };
  }

  return {
    read: (name) =>
      readRanges(path, (fill) => {
        const { rows, columns, position } = locate(name);
        return { rows, columns, data: fill(new Float32Array(rows * columns), position) };
      }),
    readRows: (name, wanted) =>
      readRanges(path, (fill) => {
        const { rows, columns, position } = locate(name);
        const result = createMatrix(wanted.length, columns);
        wanted.forEach((row, i) => {
          if (!(row < rows)) throw new Error(`${name} has no row ${row}`);
          fill(rowOf(result, i), position + 4 * row * columns);
        });
        return result;
      }),
  };
}
