import { multiplyAdd } from "./multiply-add";

/** sums += weight · a sparse column, whose postings are pairs of a byte offset into `sums` and a value. */
export function addPostings(sums: usize, postings: usize, count: usize, weight: f32): void {
  for (const end = postings + (count << 3); postings < end; postings += 8) {
    const at = sums + load<u32>(postings);
    store<f32>(at, load<f32>(at) + weight * load<f32>(postings, 4));
  }
}

/**
 * sums = Σ weight · dense column, for `count` pairs of a column's address and its weight.
 * `length` is a multiple of 32 floats, which stay in registers across the columns.
 */
export function sumColumns(sums: usize, length: usize, terms: usize, count: usize): void {
  const end = terms + (count << 3);
  for (let offset: usize = 0; offset < length << 2; offset += 128) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let s4 = s0;
    let s5 = s0;
    let s6 = s0;
    let s7 = s0;
    for (let term = terms; term < end; term += 8) {
      const column = load<usize>(term) + offset;
      const weight = v128.load32_splat(term, 4);
      s0 = multiplyAdd(weight, v128.load(column), s0);
      s1 = multiplyAdd(weight, v128.load(column, 16), s1);
      s2 = multiplyAdd(weight, v128.load(column, 32), s2);
      s3 = multiplyAdd(weight, v128.load(column, 48), s3);
      s4 = multiplyAdd(weight, v128.load(column, 64), s4);
      s5 = multiplyAdd(weight, v128.load(column, 80), s5);
      s6 = multiplyAdd(weight, v128.load(column, 96), s6);
      s7 = multiplyAdd(weight, v128.load(column, 112), s7);
    }
    const at = sums + offset;
    v128.store(at, s0);
    v128.store(at, s1, 16);
    v128.store(at, s2, 32);
    v128.store(at, s3, 48);
    v128.store(at, s4, 64);
    v128.store(at, s5, 80);
    v128.store(at, s6, 96);
    v128.store(at, s7, 112);
  }
}
