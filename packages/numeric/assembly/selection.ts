// The best k candidates form a min-heap of 64-bit ranks: the score's bits, made monotonic, then the inverted id.
// One integer comparison so orders by score and breaks ties to the lower id. Rank 0 is an empty slot.

function rankOf(score: f32, id: u32): u64 {
  const bits = reinterpret<i32>(score + 0);
  return (u64(u32(bits ^ ((bits >> 31) | i32.MIN_VALUE))) << 32) | u64(~id);
}

function scoreOf(rank: u64): f32 {
  const bits = i32(rank >> 32);
  return reinterpret<f32>(bits ^ ((~bits >> 31) | i32.MIN_VALUE));
}

function replaceWorst(heap: usize, size: usize, rank: u64): void {
  let parent: usize = 0;
  for (let child: usize = 1; child < size; child = 2 * parent + 1) {
    const at = heap + (child << 3);
    child += usize(child + 1 < size) & usize(load<u64>(at, 8) < load<u64>(at));
    const worse = load<u64>(heap + (child << 3));
    if (worse >= rank) break;
    store<u64>(heap + (parent << 3), worse);
    parent = child;
  }
  store<u64>(heap + (parent << 3), rank);
}

function thresholdOf(heap: usize): v128 {
  const worst = load<u64>(heap);
  return f32x4.splat(worst === 0 ? f32.NEGATIVE_INFINITY : scoreOf(worst));
}

/** Offers products[i] + bias[i] as candidate firstId + i. NaN is never taken, nor a zero product if `skipZeros`. */
export function offer(
  heap: usize,
  k: usize,
  products: usize,
  bias: usize,
  count: usize,
  firstId: u32,
  skipZeros: bool,
): void {
  const skipped = f32x4.splat(skipZeros ? 0 : f32.NaN);
  let threshold = thresholdOf(heap);
  for (let i: usize = 0; i < count; i += 4) {
    const four = v128.load(products + (i << 2));
    const reached = f32x4.ge(f32x4.add(four, v128.load(bias + (i << 2))), threshold);
    let lanes = i32x4.bitmask(v128.and(reached, f32x4.ne(four, skipped)));
    if (lanes === 0) continue;
    do {
      const j = i + usize(ctz(lanes));
      const rank = rankOf(load<f32>(products + (j << 2)) + load<f32>(bias + (j << 2)), firstId + u32(j));
      if (j < count && rank > load<u64>(heap)) replaceWorst(heap, k, rank);
      lanes &= lanes - 1;
    } while (lanes !== 0);
    threshold = thresholdOf(heap);
  }
}

/** Writes the heap out best first, and leaves it empty. */
export function drain(heap: usize, k: usize, ids: usize, scores: usize): void {
  for (let size = k; size > 0; size--) {
    const last = size - 1;
    const worst = load<u64>(heap);
    store<u32>(ids + (last << 2), ~u32(worst));
    store<f32>(scores + (last << 2), worst === 0 ? 0 : scoreOf(worst));
    replaceWorst(heap, last, load<u64>(heap + (last << 3)));
    store<u64>(heap + (last << 3), 0);
  }
}
