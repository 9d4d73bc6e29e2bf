import { multiplyAdd } from "../multiply-add";
import { ROUNDER } from "./linear";

/** eˣ by the polynomial of Cephes (Moshier 1989). It is 0 below −87.7, and infinite above 88.4. */
export function exp(x: v128): v128 {
  const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-88)), f32x4.splat(89));
  const rounded = multiplyAdd(bounded, f32x4.splat(f32(Math.LOG2E)), f32x4.splat(ROUNDER + 127));
  const whole = f32x4.sub(rounded, f32x4.splat(ROUNDER + 127));
  const r = multiplyAdd(whole, f32x4.splat(0.00021219444), multiplyAdd(whole, f32x4.splat(-0.693359375), bounded));
  let p = multiplyAdd(r, f32x4.splat(0.00019875691), f32x4.splat(0.0013981999));
  p = multiplyAdd(p, r, f32x4.splat(0.0083334519));
  p = multiplyAdd(p, r, f32x4.splat(0.041665796));
  p = multiplyAdd(p, r, f32x4.splat(0.16666665));
  p = multiplyAdd(p, r, f32x4.splat(0.5));
  p = f32x4.add(multiplyAdd(p, f32x4.mul(r, r), r), f32x4.splat(1));
  return f32x4.mul(p, i32x4.shl(rounded, 23));
}

/** The rational approximation of the Eigen library, good to a few units in the last place. */
export function tanh(x: v128): v128 {
  const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-7.9053111)), f32x4.splat(7.9053111));
  const square = f32x4.mul(bounded, bounded);
  let p = multiplyAdd(square, f32x4.splat(-2.7607685e-16), f32x4.splat(2.0001879e-13));
  p = multiplyAdd(p, square, f32x4.splat(-8.6046715e-11));
  p = multiplyAdd(p, square, f32x4.splat(5.1222971e-8));
  p = multiplyAdd(p, square, f32x4.splat(0.000014857224));
  p = multiplyAdd(p, square, f32x4.splat(0.00063726193));
  p = multiplyAdd(p, square, f32x4.splat(0.0048935246));
  let q = multiplyAdd(square, f32x4.splat(0.0000011982584), f32x4.splat(0.00011853471));
  q = multiplyAdd(q, square, f32x4.splat(0.0022684346));
  q = multiplyAdd(q, square, f32x4.splat(0.0048935252));
  return f32x4.div(f32x4.mul(p, bounded), q);
}

/** ln x = e·ln 2 + 2·artanh((m − 1) / (m + 1)), where x = m·2ᵉ and m is within a factor √2 of 1. */
export function log(x: v128): v128 {
  const one = f32x4.splat(1);
  const subnormal = f32x4.lt(x, f32x4.splat(f32.MIN_NORMAL_VALUE));
  const normal = v128.bitselect(f32x4.mul(x, f32x4.splat(16777216)), x, subnormal);
  const exponent = i32x4.shr_s(i32x4.sub(normal, f32x4.splat(f32(Math.SQRT1_2))), 23);
  const m = i32x4.sub(normal, i32x4.shl(exponent, 23));
  const s = f32x4.div(f32x4.sub(m, one), f32x4.add(m, one));
  const square = f32x4.mul(s, s);
  let p = multiplyAdd(square, f32x4.splat(2.0 / 9), f32x4.splat(2.0 / 7));
  p = multiplyAdd(p, square, f32x4.splat(2.0 / 5));
  p = multiplyAdd(p, square, f32x4.splat(2.0 / 3));
  p = multiplyAdd(p, square, f32x4.splat(2));
  const whole = f32x4.convert_i32x4_s(i32x4.sub(exponent, v128.and(subnormal, i32x4.splat(24))));
  const result = multiplyAdd(whole, f32x4.splat(f32(Math.LN2)), f32x4.mul(p, s));
  const zero = f32x4.splat(0);
  const ordinary = v128.and(f32x4.gt(x, zero), f32x4.lt(x, f32x4.splat(f32.POSITIVE_INFINITY)));
  // The root of infinity, of NaN or of a negative number is also its logarithm.
  const special = v128.bitselect(f32x4.splat(f32.NEGATIVE_INFINITY), f32x4.sqrt(x), f32x4.eq(x, zero));
  return v128.bitselect(result, special, ordinary);
}
