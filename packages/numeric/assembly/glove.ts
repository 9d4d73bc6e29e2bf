import { sumLanes } from "./lanes";
import { multiplyAdd } from "./multiply-add";

// A word's record is its row and 16 bytes that start with its bias, then the same again for their squared steps.
// A cell is four words: the addresses of two records, the log of their count, and its weight.

/** One AdaGrad step (Duchi et al. 2011) on four weights. The sums of squares start at 1, which is left out of them. */
function descend(at: usize, squaresAt: usize, step: v128): void {
  const squares = v128.load(squaresAt);
  v128.store(at, f32x4.sub(v128.load(at), f32x4.div(step, f32x4.sqrt(f32x4.add(squares, f32x4.splat(1))))));
  v128.store(squaresAt, multiplyAdd(step, step, squares));
}

/** Moves w·w̃ + b + b̃ towards the log count of each cell (Pennington et al. 2014). */
export function fitCells(cells: usize, count: u32, rate: f32, rowBytes: usize): void {
  const half = rowBytes + 16;
  for (let cell = cells; cell < cells + (count << 4); cell += 16) {
    const word = load<usize>(cell);
    const context = load<usize>(cell, 4);
    let sums = f32x4.add(v128.load(word + rowBytes), v128.load(context + rowBytes));
    for (let at: usize = 0; at < rowBytes; at += 16)
      sums = multiplyAdd(v128.load(word + at), v128.load(context + at), sums);
    const step = rate * load<f32>(cell, 12) * (sumLanes(sums) - load<f32>(cell, 8));
    const steps = f32x4.splat(step);
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const before = v128.load(word + at);
      descend(word + at, word + half + at, f32x4.mul(steps, v128.load(context + at)));
      descend(context + at, context + half + at, f32x4.mul(steps, before));
    }
    descend(word + rowBytes, word + half + rowBytes, f32x4(step, 0, 0, 0));
    descend(context + rowBytes, context + half + rowBytes, f32x4(step, 0, 0, 0));
  }
}
