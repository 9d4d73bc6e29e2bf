import { multiplyAdd } from "./multiply-add";

// One step of logistic regression between two input rows and a list of output rows, four at a time.
// A group of four outputs is a record of vectors, at these byte offsets:
export const ROWS: usize = 0;
export const LABELS: usize = 16;
/** The learning rate of each output; 0 leaves it out. */
export const RATES: usize = 32;
export const FIRST: usize = 48;
const SECOND: usize = 64;
export const GROUP_BYTES: usize = 80;

export function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
}

export function addHalves(a: v128, b: v128): v128 {
  return f32x4.add(i64x2.shuffle(a, b, 0, 2), i64x2.shuffle(a, b, 1, 3));
}

/** Leaves each input's four dot products in FIRST and SECOND. */
function score(first: usize, second: usize, group: usize, rowBytes: usize): void {
  const row0 = load<usize>(group, ROWS);
  const row1 = load<usize>(group, ROWS + 4);
  const row2 = load<usize>(group, ROWS + 8);
  const row3 = load<usize>(group, ROWS + 12);
  let a0 = f32x4.splat(0);
  let a1 = a0;
  let a2 = a0;
  let a3 = a0;
  let b0 = a0;
  let b1 = a0;
  let b2 = a0;
  let b3 = a0;
  let at: usize = 0;
  do {
    const a = v128.load(first + at);
    const b = v128.load(second + at);
    let y = v128.load(row0 + at);
    a0 = multiplyAdd(a, y, a0);
    b0 = multiplyAdd(b, y, b0);
    y = v128.load(row1 + at);
    a1 = multiplyAdd(a, y, a1);
    b1 = multiplyAdd(b, y, b1);
    y = v128.load(row2 + at);
    a2 = multiplyAdd(a, y, a2);
    b2 = multiplyAdd(b, y, b2);
    y = v128.load(row3 + at);
    a3 = multiplyAdd(a, y, a3);
    b3 = multiplyAdd(b, y, b3);
    at += 16;
  } while (at < rowBytes);
  v128.store(group, addHalves(addPairs(a0, a1), addPairs(a2, a3)), FIRST);
  v128.store(group, addHalves(addPairs(b0, b1), addPairs(b2, b3)), SECOND);
}

/** Turns the dot products at `at` into rate · (label − σ(product)). */
export function toGradient(at: usize, group: usize, weight: f32): void {
  // σ(x) = (1 + tanh(x/2)) / 2, with the [5/4] Padé approximant of tanh, which reaches 1 just past the clamp.
  const limit = f32x4.splat(7.29);
  const x = f32x4.pmin(f32x4.pmax(v128.load(at), f32x4.neg(limit)), limit);
  const square = f32x4.mul(x, x);
  const above = multiplyAdd(f32x4.add(square, f32x4.splat(420)), square, f32x4.splat(15120));
  const below = multiplyAdd(multiplyAdd(square, f32x4.splat(60), f32x4.splat(6720)), square, f32x4.splat(60480));
  const sigmoid = multiplyAdd(x, f32x4.div(above, below), f32x4.splat(0.5));
  const rates = f32x4.mul(v128.load(group, RATES), f32x4.splat(weight));
  v128.store(at, f32x4.mul(rates, f32x4.sub(v128.load(group, LABELS), sigmoid)));
}

/** Moves the six rows along their gradients in one pass, with the eight factors held in registers. */
function update(first: usize, second: usize, group: usize, rowBytes: usize): void {
  const row0 = load<usize>(group, ROWS);
  const row1 = load<usize>(group, ROWS + 4);
  const row2 = load<usize>(group, ROWS + 8);
  const row3 = load<usize>(group, ROWS + 12);
  const g0 = v128.load32_splat(group, FIRST);
  const g1 = v128.load32_splat(group, FIRST + 4);
  const g2 = v128.load32_splat(group, FIRST + 8);
  const g3 = v128.load32_splat(group, FIRST + 12);
  const h0 = v128.load32_splat(group, SECOND);
  const h1 = v128.load32_splat(group, SECOND + 4);
  const h2 = v128.load32_splat(group, SECOND + 8);
  const h3 = v128.load32_splat(group, SECOND + 12);
  let at: usize = 0;
  do {
    const a = v128.load(first + at);
    const b = v128.load(second + at);
    let y = v128.load(row0 + at);
    let nextA = multiplyAdd(g0, y, a);
    let nextB = multiplyAdd(h0, y, b);
    v128.store(row0 + at, multiplyAdd(h0, b, multiplyAdd(g0, a, y)));
    y = v128.load(row1 + at);
    nextA = multiplyAdd(g1, y, nextA);
    nextB = multiplyAdd(h1, y, nextB);
    v128.store(row1 + at, multiplyAdd(h1, b, multiplyAdd(g1, a, y)));
    y = v128.load(row2 + at);
    nextA = multiplyAdd(g2, y, nextA);
    nextB = multiplyAdd(h2, y, nextB);
    v128.store(row2 + at, multiplyAdd(h2, b, multiplyAdd(g2, a, y)));
    y = v128.load(row3 + at);
    nextA = multiplyAdd(g3, y, nextA);
    nextB = multiplyAdd(h3, y, nextB);
    v128.store(row3 + at, multiplyAdd(h3, b, multiplyAdd(g3, a, y)));
    v128.store(first + at, nextA);
    v128.store(second + at, nextB);
    at += 16;
  } while (at < rowBytes);
}

/** Trains two distinct input rows against the groups. With `secondWeight` 0 the second is only a filler. */
export function logisticStep(
  first: usize,
  second: usize,
  secondWeight: f32,
  groups: usize,
  groupsEnd: usize,
  rowBytes: usize,
): void {
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) score(first, second, group, rowBytes);
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) {
    toGradient(group + FIRST, group, 1);
    toGradient(group + SECOND, group, secondWeight);
  }
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) update(first, second, group, rowBytes);
}
