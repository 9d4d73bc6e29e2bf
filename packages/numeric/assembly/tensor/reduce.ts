import { sumLanes } from "../lanes";
import { copy, mapRun, Operation } from "./map";

/** Floats that are summed in float32 before they join a float64 total, or that stay in cache while rows are added. */
const RUN: usize = 2048;

export function sumOf(at: usize, count: usize): f32 {
  let total: f64 = 0;
  while (count >= 8) {
    const run = min(count & ~7, RUN);
    let even = f32x4.splat(0);
    let odd = even;
    for (const end = at + (run << 2); at < end; at += 32) {
      even = f32x4.add(even, v128.load(at));
      odd = f32x4.add(odd, v128.load(at, 16));
    }
    total += sumLanes(f32x4.add(even, odd));
    count -= run;
  }
  for (; count > 0; count--, at += 4) total += load<f32>(at);
  return f32(total);
}

/** The largest of sign·x, times the sign. NaN if any is. */
export function extremeOf(at: usize, count: usize, sign: f32): f32 {
  const signs = f32x4.splat(sign);
  let most = f32x4.splat(f32.NEGATIVE_INFINITY);
  let unordered = i32x4.splat(0);
  for (; count >= 4; count -= 4, at += 16) {
    const x = f32x4.mul(v128.load(at), signs);
    most = f32x4.pmax(most, x);
    unordered = v128.or(unordered, f32x4.ne(x, x));
  }
  most = f32x4.pmax(most, f32x4.shuffle(most, most, 2, 3, 0, 1));
  let result = max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1));
  for (; count > 0; count--, at += 4) result = max(result, sign * load<f32>(at));
  return v128.any_true(unordered) ? f32.NaN : sign * result;
}

/** Folds the middle axis of outer × `count` × `inner` by add, maximum or minimum. The share is of the results. */
export function reduce(
  first: usize,
  last: usize,
  _scratch: usize,
  operation: Operation,
  out: usize,
  x: usize,
  count: usize,
  inner: usize,
): void {
  while (first < last) {
    const column = first % inner;
    const run = min(min(inner - column, last - first), RUN);
    const from = x + (((first - column) * count + column) << 2);
    const to = out + (first << 2);
    if (inner > 1) {
      copy(to, from, run << 2);
      for (let i: usize = 1; i < count; i++) mapRun(operation, to, i32(run), to, 16, from + ((i * inner) << 2), 16);
    } else if (operation === Operation.add) store<f32>(to, sumOf(from, count));
    else store<f32>(to, extremeOf(from, count, operation === Operation.maximum ? 1 : -1));
    first += run;
  }
}

/** From each table of `rows` rows, copies the `count` rows listed at `ids`. The share is of the rows written. */
export function gather(
  first: usize,
  last: usize,
  _scratch: usize,
  out: usize,
  x: usize,
  ids: usize,
  count: usize,
  rows: usize,
  rowBytes: usize,
): void {
  for (let i = first; i < last; i++) {
    const row = (i / count) * rows + load<u32>(ids + ((i % count) << 2));
    copy(out + i * rowBytes, x + row * rowBytes, rowBytes);
  }
}

/** Sets rows `first` to `last` of `out` to the sum of the rows of `x` whose id names them. */
export function scatterAdd(
  first: usize,
  last: usize,
  scratch: usize,
  out: usize,
  x: usize,
  ids: usize,
  count: usize,
  columns: usize,
): void {
  const rowBytes = columns << 2;
  v128.store(scratch, f32x4.splat(0));
  mapRun(Operation.copy, out + first * rowBytes, i32((last - first) * columns), scratch, 0, scratch, 0);
  for (let i: usize = 0; i < count; i++) {
    const row = load<usize>(ids + (i << 2));
    const to = out + row * rowBytes;
    if (row >= first && row < last) mapRun(Operation.add, to, i32(columns), to, 16, x + i * rowBytes, 16);
  }
}
