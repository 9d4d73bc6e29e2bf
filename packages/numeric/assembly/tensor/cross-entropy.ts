import { log } from "./functions";
import { mapRun, Operation } from "./map";
import { extremeOf, sumOf } from "./reduce";

/** The share is of rows, each of which stays in cache for all its passes. `src/tensor/training.ts` has the formula. */
export function crossEntropy(
  first: usize,
  last: usize,
  scratch: usize,
  columns: usize,
  scores: usize,
  bias: usize,
  targets: usize,
  losses: usize,
  slopes: usize,
): void {
  for (let row = first; row < last; row++) {
    const offset = (row * columns) << 2;
    const out = slopes + offset;
    const target = out + (load<usize>(targets + (row << 2)) << 2);
    mapRun(Operation.add, out, i32(columns), scores + offset, 16, bias, 16);
    const most = extremeOf(out, columns, 1);
    const lag = most - load<f32>(target);
    v128.store(scratch, f32x4.splat(most));
    mapRun(Operation.exp, out, i32(columns), out, 16, scratch, 0);
    const total = f32x4.splat(sumOf(out, columns));
    store<f32>(losses + (row << 2), lag + f32x4.extract_lane(log(total), 0));
    v128.store(scratch, f32x4.div(f32x4.splat(1), total));
    mapRun(Operation.multiply, out, i32(columns), out, 16, scratch, 0);
    store<f32>(target, load<f32>(target) - 1);
  }
}
