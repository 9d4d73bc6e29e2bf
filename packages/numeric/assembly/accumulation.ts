import { multiplyAdd } from "./multiply-add";

/** sums += weight · a sparse column, whose postings are pairs of a byte offset into `sums` and a value. */
export function addPostings(sums: usize, postings: usize, count: usize, weight: f32): void {
  for (const end = postings + (count << 3); postings < end; postings += 8) {
    const at = sums + load<u32>(postings);
    store<f32>(at, load<f32>(at) + weight * load<f32>(postings, 4));
  }
}

/**
 * 24 sums over terms that are pairs of a byte offset in the slab and a weight. V8 issues every load of a step before
 * the arithmetic, so more than six accumulators would not fit in 16 registers.
 */
function sumSlab(sums: usize, slab: usize, term: usize, end: usize): void {
  let s0 = f32x4.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  for (; term < end; term += 8) {
    const column = slab + load<usize>(term);
    const weight = v128.load32_splat(term, 4);
    s0 = multiplyAdd(weight, v128.load(column), s0);
    s1 = multiplyAdd(weight, v128.load(column, 16), s1);
    s2 = multiplyAdd(weight, v128.load(column, 32), s2);
    s3 = multiplyAdd(weight, v128.load(column, 48), s3);
    s4 = multiplyAdd(weight, v128.load(column, 64), s4);
    s5 = multiplyAdd(weight, v128.load(column, 80), s5);
  }
  v128.store(sums, s0);
  v128.store(sums, s1, 16);
  v128.store(sums, s2, 32);
  v128.store(sums, s3, 48);
  v128.store(sums, s4, 64);
  v128.store(sums, s5, 80);
}

/**
 * Sets each query's row of sums, `stride` bytes apart, to its weighted sum of dense columns. A slab holds 24 keys of
 * every column, and stays in the cache while all queries read it. `bounds` has the addresses that delimit their terms.
 */
export function sumColumns(
  sums: usize,
  stride: usize,
  slabs: usize,
  slabCount: usize,
  slabBytes: usize,
  bounds: usize,
  queries: usize,
): void {
  for (let slab: usize = 0; slab < slabCount; slab++) {
    for (let query: usize = 0; query < queries; query++) {
      const bound = bounds + (query << 2);
      sumSlab(sums + query * stride + slab * 96, slabs + slab * slabBytes, load<usize>(bound), load<usize>(bound, 4));
    }
  }
}
