import { statSync } from "node:fs";
import type { Matrix } from "@phrasalign/numeric";
import { readingModel } from "./encoder-error.js";
import { parseJson, type Zod } from "./json-file.js";
import { readRanges, type TensorPlace } from "./read-ranges.js";

const HEADER = (z: Zod) => {
  const size = z.int().nonnegative();
  const tensor = z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) });
  return z.object({ __metadata__: z.unknown().optional() }).catchall(tensor);
};

/** The float32 tensors of a file, read on demand. A vector is a matrix of one row. Faults throw `PRIOR_INVALID`. */
export interface Safetensors {
  read(name: string): Matrix;
  locate(name: string): TensorPlace;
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

  function locate(name: string): TensorPlace {
    const tensor = tensors.get(name);
    if (tensor === undefined) throw new Error(`the tensor ${name} is missing`);
    if (tensor.dtype !== "F32") throw new Error(`${name} holds ${tensor.dtype}, and only F32 is supported`);
    const [rows, columns] = tensor.shape.length === 1 ? [1, tensor.shape[0]] : tensor.shape;
    const [from, to] = tensor.data_offsets;
    if (to - from !== 4 * rows * columns) throw new Error(`the size of ${name} does not match its shape`);
    return { path, rows, columns, position: start + from };
  }

  return {
    read: (name) =>
      readRanges(path, (fill) => {
        const { rows, columns, position } = locate(name);
        return { rows, columns, data: fill(new Float32Array(rows * columns), position) };
      }),
    locate: (name) => readingModel(path, () => locate(name)),
  };
}
