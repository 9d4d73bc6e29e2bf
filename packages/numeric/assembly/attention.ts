import { sumLanes } from "./lanes";
import { multiplyAdd } from "./multiply-add";

/** 2ˣ for x ≤ 0, and at least 2⁻⁶⁰. The standard library's version needs a table in memory. */
function powerOfTwo(x: f32): f32 {
  const bounded: f32 = x > -60 ? x : -60;
  const whole = nearest<f32>(bounded);
  const r = (bounded - whole) * f32(Math.LN2);
  const series: f32 =
    1 + r * (1 + r * (0.5 + r * (0.16666667 + r * (0.041666667 + r * (0.0083333333 + r * 0.0013888889)))));
  return series * reinterpret<f32>((i32(whole) + 127) << 23);
}

/**
 * Self-attention (Vaswani et al. 2017) within one sequence. Each row of `rows` holds a query, a key and a value of
 * `width` floats. A head's width is a multiple of 4. `weights` is room for `length` floats.
 */
export function attend(out: usize, rows: usize, length: usize, width: usize, heads: usize, weights: usize): void {
  const bytes = width << 2;
  const headBytes = bytes / heads;
  const stride = bytes * 3;
  const scale = f32(Math.LOG2E) / sqrt<f32>(f32(width / heads));
  const weightsEnd = weights + (length << 2);
  for (let token: usize = 0; token < length; token++) {
    for (let head: usize = 0; head < bytes; head += headBytes) {
      const query = rows + token * stride + head;
      let most = f32.MIN_SAFE_INTEGER;
      for (let at = weights, key = rows + bytes + head; at < weightsEnd; at += 4, key += stride) {
        let sum = f32x4.splat(0);
        for (let i: usize = 0; i < headBytes; i += 16) sum = multiplyAdd(v128.load(query + i), v128.load(key + i), sum);
        const score = sumLanes(sum) * scale;
        store<f32>(at, score);
        most = max(most, score);
      }
      let total: f32 = 0;
      for (let at = weights; at < weightsEnd; at += 4) {
        const weight = powerOfTwo(load<f32>(at) - most);
        store<f32>(at, weight);
        total += weight;
      }
      const share = f32x4.splat(1 / total);
      for (let i = head; i < head + headBytes; i += 16) {
        let sum = f32x4.splat(0);
        for (let at = weights, value = rows + 2 * bytes + i; at < weightsEnd; at += 4, value += stride) {
          sum = multiplyAdd(v128.load32_splat(at), v128.load(value), sum);
        }
        v128.store(out + token * bytes + i, f32x4.mul(sum, share));
      }
    }
  }
}
