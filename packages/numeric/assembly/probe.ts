import { multiplyAdd } from "./multiply-add";

/** Lets the loader check the order of the operands, which differs between drafts of relaxed SIMD. */
export function probe(a: f32, b: f32, c: f32): f32 {
  return f32x4.extract_lane(multiplyAdd(f32x4.splat(a), f32x4.splat(b), f32x4.splat(c)), 0);
}
