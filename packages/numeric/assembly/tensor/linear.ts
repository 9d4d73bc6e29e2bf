import { multiplyAdd } from "../multiply-add";

/** The length of a quantised row. Each entry then fits 16 bits, and by Cauchy–Schwarz each product of rows fits 32. */
export const LENGTH: f32 = 32000;

/** Adding 1.5 × 2²³ rounds a float to a whole number, and leaves that number in its low 16 bits. */
export const ROUNDER: f32 = 12582912;

function put(at: usize, left: v128, right: v128, rowScale: usize, scales: usize, bias: usize): void {
  const scale = v128.load32_splat(rowScale);
  const low = f32x4.mul(f32x4.convert_i32x4_s(left), scale);
  const high = f32x4.mul(f32x4.convert_i32x4_s(right), scale);
  v128.store(at, multiplyAdd(low, v128.load(scales), v128.load(bias)));
  v128.store(at, multiplyAdd(high, v128.load(scales, 16), v128.load(bias, 16)), 16);
}

/**
 * Eight columns of the result, four rows at a time, or two at the end. The panel of weights stays in the first-level cache.
 * Each row's bias lies `biasStride` bytes after the last one's.
 */
export function linearPanel(
  y: usize,
  stride: usize,
  x: usize,
  rowScales: usize,
  rows: usize,
  panel: usize,
  scales: usize,
  bias: usize,
  biasStride: usize,
  depth: usize,
): void {
  const panelEnd = panel + (depth << 4);
  for (const end = rowScales + (rows << 2); rowScales < end; rowScales += 16) {
    let c00 = i32x4.splat(0);
    let c01 = c00;
    let c10 = c00;
    let c11 = c00;
    let c20 = c00;
    let c21 = c00;
    let c30 = c00;
    let c31 = c00;
    let w = panel;
    // An LSTM's last positions have only the longest sentences.
    if (end - rowScales <= 8) {
      do {
        const w0 = v128.load(w);
        const w1 = v128.load(w, 16);
        let pair = v128.load32_splat(x);
        c00 = i32x4.add(c00, i32x4.dot_i16x8_s(pair, w0));
        c01 = i32x4.add(c01, i32x4.dot_i16x8_s(pair, w1));
        pair = v128.load32_splat(x, 4);
        c10 = i32x4.add(c10, i32x4.dot_i16x8_s(pair, w0));
        c11 = i32x4.add(c11, i32x4.dot_i16x8_s(pair, w1));
        x += 16;
        w += 32;
      } while (w < panelEnd);
      put(y, c00, c01, rowScales, scales, bias);
      put(y + stride, c10, c11, rowScales + 4, scales, bias + biasStride);
      return;
    }
    do {
      const w0 = v128.load(w);
      const w1 = v128.load(w, 16);
      let pair = v128.load32_splat(x);
      c00 = i32x4.add(c00, i32x4.dot_i16x8_s(pair, w0));
      c01 = i32x4.add(c01, i32x4.dot_i16x8_s(pair, w1));
      pair = v128.load32_splat(x, 4);
      c10 = i32x4.add(c10, i32x4.dot_i16x8_s(pair, w0));
      c11 = i32x4.add(c11, i32x4.dot_i16x8_s(pair, w1));
      pair = v128.load32_splat(x, 8);
      c20 = i32x4.add(c20, i32x4.dot_i16x8_s(pair, w0));
      c21 = i32x4.add(c21, i32x4.dot_i16x8_s(pair, w1));
      pair = v128.load32_splat(x, 12);
      c30 = i32x4.add(c30, i32x4.dot_i16x8_s(pair, w0));
      c31 = i32x4.add(c31, i32x4.dot_i16x8_s(pair, w1));
      x += 16;
      w += 32;
    } while (w < panelEnd);
    put(y, c00, c01, rowScales, scales, bias);
    put(y + stride, c10, c11, rowScales + 4, scales, bias + biasStride);
    put(y + 2 * stride, c20, c21, rowScales + 8, scales, bias + 2 * biasStride);
    put(y + 3 * stride, c30, c31, rowScales + 12, scales, bias + 3 * biasStride);
    bias += 4 * biasStride;
    y += 4 * stride;
  }
}
