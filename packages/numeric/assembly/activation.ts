import { sumLanes } from "./lanes";
import { multiplyAdd } from "./multiply-add";

/** x·Φ(x) in place, for a multiple of 4 floats. Φ is from Abramowitz and Stegun (1964), 7.1.28, with x/√2 folded in. */
export function gelu(at: usize, length: usize): void {
  for (const end = at + (length << 2); at < end; at += 16) {
    const x = v128.load(at);
    // Beyond 8 the tail is under 1e-12, and would end in subnormal numbers, which are slow.
    const size = f32x4.pmin(f32x4.abs(x), f32x4.splat(8));
    let p = multiplyAdd(size, f32x4.splat(0.000005383), f32x4.splat(0.0000488906));
    p = multiplyAdd(p, size, f32x4.splat(0.0000380036));
    p = multiplyAdd(p, size, f32x4.splat(0.0032776263));
    p = multiplyAdd(p, size, f32x4.splat(0.0211410061));
    p = multiplyAdd(p, size, f32x4.splat(0.049867347));
    p = multiplyAdd(p, size, f32x4.splat(1));
    p = f32x4.mul(p, p);
    p = f32x4.mul(p, p);
    p = f32x4.mul(p, p);
    p = f32x4.mul(p, p);
    v128.store(at, f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), f32x4.div(size, f32x4.add(p, p))));
  }
}

/** Layer normalisation (Ba et al. 2016) of each row of x + y, into `x`. The bias follows `gain` in memory. */
export function addAndNormalise(x: usize, y: usize, rows: usize, width: usize, gain: usize, epsilon: f32): void {
  const bytes = width << 2;
  for (const end = x + rows * bytes; x < end; x += bytes, y += bytes) {
    let sum = f32x4.splat(0);
    for (let i: usize = 0; i < bytes; i += 16) {
      const value = f32x4.add(v128.load(x + i), v128.load(y + i));
      v128.store(x + i, value);
      sum = f32x4.add(sum, value);
    }
    const mean = f32x4.splat(sumLanes(sum) / f32(width));
    let squares = f32x4.splat(0);
    for (let i: usize = 0; i < bytes; i += 16) {
      const centred = f32x4.sub(v128.load(x + i), mean);
      squares = multiplyAdd(centred, centred, squares);
    }
    const scale = f32x4.splat(1 / sqrt<f32>(sumLanes(squares) / f32(width) + epsilon));
    for (let i: usize = 0; i < bytes; i += 16) {
      const standard = f32x4.mul(f32x4.sub(v128.load(x + i), mean), scale);
      v128.store(x + i, multiplyAdd(standard, v128.load(gain + i), v128.load(gain + bytes + i)));
    }
  }
}
