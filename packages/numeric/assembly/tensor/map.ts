import { exp, log, tanh } from "./functions";

/** `src/tensor/map.ts` documents these. `mapRun` has room for 24. */
export enum Operation {
  copy,
  add,
  subtract,
  multiply,
  divide,
  maximum,
  minimum,
  equal,
  notEqual,
  greater,
  greaterEqual,
  keep,
  drop,
  abs,
  floor,
  sqrt,
  exp,
  log,
  tanh,
  sigmoid,
  sigmoidGradient,
  tanhGradient,
  reluGradient,
}

function truth(mask: v128): v128 {
  return v128.and(mask, f32x4.splat(1));
}

function apply(operation: Operation, a: v128, b: v128): v128 {
  switch (operation) {
    case Operation.add:
      return f32x4.add(a, b);
    case Operation.subtract:
      return f32x4.sub(a, b);
    case Operation.multiply:
      return f32x4.mul(a, b);
    case Operation.divide:
      return f32x4.div(a, b);
    case Operation.maximum:
      return f32x4.max(a, b);
    case Operation.minimum:
      return f32x4.min(a, b);
    case Operation.equal:
      return truth(f32x4.eq(a, b));
    case Operation.notEqual:
      return truth(f32x4.ne(a, b));
    case Operation.greater:
      return truth(f32x4.gt(a, b));
    case Operation.greaterEqual:
      return truth(f32x4.ge(a, b));
    case Operation.keep:
      return v128.and(a, f32x4.ne(b, f32x4.splat(0)));
    case Operation.drop:
      return v128.and(a, f32x4.eq(b, f32x4.splat(0)));
    case Operation.abs:
      return f32x4.abs(a);
    case Operation.floor:
      return f32x4.floor(a);
    case Operation.sqrt:
      return f32x4.sqrt(a);
    case Operation.exp:
      return inline.always(exp(f32x4.sub(a, b)));
    case Operation.log:
      return inline.always(log(a));
    case Operation.tanh:
      return inline.always(tanh(a));
    case Operation.sigmoid:
      return f32x4.div(f32x4.splat(1), f32x4.add(f32x4.splat(1), inline.always(exp(f32x4.neg(a)))));
    case Operation.sigmoidGradient:
      return f32x4.mul(a, f32x4.mul(b, f32x4.sub(f32x4.splat(1), b)));
    case Operation.tanhGradient:
      return f32x4.mul(a, f32x4.sub(f32x4.splat(1), f32x4.mul(b, b)));
    case Operation.reluGradient:
      return f32x4.mul(a, truth(f32x4.gt(b, f32x4.splat(0))));
    default:
      return a;
  }
}

/** Copies `bytes`, a multiple of 4. On shared memory this is quicker than `memory.copy`. */
export function copy(to: usize, from: usize, bytes: usize): void {
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    v128.store(to + at, v128.load(from + at));
    v128.store(to + at, v128.load(from + at, 16), 16);
  }
  for (; at < bytes; at += 4) store<u32>(to + at, load<u32>(from + at));
}

function loop(operation: Operation, out: usize, count: i32, a: usize, aStep: usize, b: usize, bStep: usize): void {
  do {
    const result = inline.always(apply(operation, v128.load(a), v128.load(b)));
    if (count < 4) {
      v128.store32_lane(out, result, 0);
      if (count > 1) v128.store32_lane(out, result, 1, 4);
      if (count > 2) v128.store32_lane(out, result, 2, 8);
      return;
    }
    v128.store(out, result);
    out += 16;
    a += aStep;
    b += bStep;
    count -= 4;
  } while (count > 0);
}

/** Once inlined with a constant `base`, this holds a loop of its own for each of six operations, with no switch inside. */
function sixLoops(
  base: i32,
  operation: Operation,
  out: usize,
  count: i32,
  a: usize,
  aStep: usize,
  b: usize,
  bStep: usize,
): void {
  if (operation === base) inline.always(loop(base, out, count, a, aStep, b, bStep));
  else if (operation === base + 1) inline.always(loop(base + 1, out, count, a, aStep, b, bStep));
  else if (operation === base + 2) inline.always(loop(base + 2, out, count, a, aStep, b, bStep));
  else if (operation === base + 3) inline.always(loop(base + 3, out, count, a, aStep, b, bStep));
  else if (operation === base + 4) inline.always(loop(base + 4, out, count, a, aStep, b, bStep));
  else if (operation === base + 5) inline.always(loop(base + 5, out, count, a, aStep, b, bStep));
}

/** A run of at least one result. An input moves on by 16 bytes for every four, or by 0, and may be read 12 too far. */
export function mapRun(
  operation: Operation,
  out: usize,
  count: i32,
  a: usize,
  aStep: usize,
  b: usize,
  bStep: usize,
): void {
  if (operation < 6) inline.always(sixLoops(0, operation, out, count, a, aStep, b, bStep));
  else if (operation < 12) inline.always(sixLoops(6, operation, out, count, a, aStep, b, bStep));
  else if (operation < 18) inline.always(sixLoops(12, operation, out, count, a, aStep, b, bStep));
  else inline.always(sixLoops(18, operation, out, count, a, aStep, b, bStep));
}

/** The address from which `mapRun` reads an input. One that stands still is repeated in `lanes`. */
function spread(at: usize, stride: usize, lanes: usize): usize {
  if (stride !== 0) return at;
  v128.store(lanes, v128.load32_splat(at));
  return lanes;
}

/**
 * Entries `first` to `last` of an operation over planes × rows × columns. Each operand has an address and its strides,
 * in bytes. A column's stride is 4 in `out`, and 4 or 0 in an input, except that `copy` takes any.
 */
export function map(
  first: usize,
  last: usize,
  scratch: usize,
  operation: Operation,
  rows: usize,
  columns: usize,
  out: usize,
  outPlane: usize,
  outRow: usize,
  a: usize,
  aPlane: usize,
  aRow: usize,
  aColumn: usize,
  b: usize,
  bPlane: usize,
  bRow: usize,
  bColumn: usize,
): void {
  let column = first % columns;
  let row = (first / columns) % rows;
  let plane = first / columns / rows;
  while (first < last) {
    const count = min(columns - column, last - first);
    const to = out + plane * outPlane + row * outRow + (column << 2);
    const left = a + plane * aPlane + row * aRow + column * aColumn;
    const right = b + plane * bPlane + row * bRow + column * bColumn;
    if (operation !== Operation.copy || aColumn === 0) {
      const x = spread(left, aColumn, scratch);
      mapRun(operation, to, i32(count), x, aColumn << 2, spread(right, bColumn, scratch + 16), bColumn << 2);
    } else if (aColumn === 4) copy(to, left, count << 2);
    else for (let i: usize = 0; i < count; i++) store<u32>(to + (i << 2), load<u32>(left + i * aColumn));
    first += count;
    column = 0;
    if (++row === rows) {
      row = 0;
      plane++;
    }
  }
}
