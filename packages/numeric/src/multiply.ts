import { accelerate } from "./accelerator.js";
import { BLOCK, blockMultiplier, copyRows, depthOf, linesOf, type Operand, PRODUCT_REGIONS } from "./block-product.js";
import { requireEqual } from "./checks.js";
import type { Task } from "./job.js";
import { createMatrix, type Matrix } from "./matrix.js";
import type { MultiplyOptions } from "./multiply-options.js";
import { reserveScratch } from "./scratch.js";
import { runTiles, threadsFor } from "./threads.js";

/** The product a·b, with either side transposed at no cost. An inner size of 0 gives zeros. */
export function multiply(a: Matrix, b: Matrix, options: MultiplyOptions = {}): Matrix {
  const left = { matrix: a, depthMajor: options.transposeA === true };
  const right = { matrix: b, depthMajor: options.transposeB !== true };
  requireEqual("The inner sizes of a product", depthOf(left), depthOf(right));
  const [rows, columns] = [linesOf(left), linesOf(right)];
  const size = { multiplications: a.data.length * columns, floats: a.data.length + b.data.length + rows * columns };
  const fromDevice = accelerate("multiply", size, () => ({ a, b, options, result: createMatrix(rows, columns) }));
  if (fromDevice) return fromDevice;
  const result = createMatrix(rows, columns);
  const tiles = Math.ceil(result.rows / BLOCK) * Math.ceil(result.columns / BLOCK);
  runTiles(multiplyTask, { left, right, result }, tiles, threadsFor((result.data.length * depthOf(left)) / 8));
  return result;
}

/** A tile is one block of the result. */
export const multiplyTask: Task<{ left: Operand; right: Operand; result: Matrix }> = {
  name: "multiply",
  prepare({ left, right, result }) {
    const scratch = reserveScratch(PRODUCT_REGIONS);
    const multiplyBlock = blockMultiplier(scratch, left, right, BLOCK);
    const product = scratch.f32.subarray(scratch.at.product / 4);
    const across = Math.ceil(result.columns / BLOCK);
    return (tile) => {
      const block = multiplyBlock(Math.floor(tile / across) * BLOCK, (tile % across) * BLOCK);
      const target = result.data.subarray(block.row * result.columns + block.column);
      copyRows(product, block.stride, target, result.columns, block.rows, block.columns);
    };
  },
};
