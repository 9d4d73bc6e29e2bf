import { multiplyAdd } from "./multiply-add";

/** Writes four source lines of `depth` floats, `line` bytes apart, as `depth` vectors, `step` bytes apart. */
function interleave(to: usize, step: usize, from: usize, line: usize, depth: usize): void {
  for (let left = depth; left >= 4; left -= 4) {
    const r0 = v128.load(from);
    const r1 = v128.load(from + line);
    const r2 = v128.load(from + 2 * line);
    const r3 = v128.load(from + 3 * line);
    const low01 = f32x4.shuffle(r0, r1, 0, 4, 1, 5);
    const low23 = f32x4.shuffle(r2, r3, 0, 4, 1, 5);
    const high01 = f32x4.shuffle(r0, r1, 2, 6, 3, 7);
    const high23 = f32x4.shuffle(r2, r3, 2, 6, 3, 7);
    v128.store(to, i64x2.shuffle(low01, low23, 0, 2));
    v128.store(to + step, i64x2.shuffle(low01, low23, 1, 3));
    v128.store(to + 2 * step, i64x2.shuffle(high01, high23, 0, 2));
    v128.store(to + 3 * step, i64x2.shuffle(high01, high23, 1, 3));
    from += 16;
    to += 4 * step;
  }
}

/** Deals source rows, `row` bytes apart, to the panels. Four at a time fill whole cache lines on both sides. */
function deal(to: usize, from: usize, row: usize, lines: usize, depth: usize, width: usize): void {
  const step = width << 2;
  for (let left = depth; left >= 4; left -= 4, from += 4 * row, to += 4 * step) {
    for (let line: usize = 0; line < lines; line += 4) {
      const lane = line & (width - 1);
      const target = to + (((line - lane) * depth + lane) << 2);
      const source = from + (line << 2);
      v128.store(target, v128.load(source));
      v128.store(target + step, v128.load(source + row));
      v128.store(target + 2 * step, v128.load(source + 2 * row));
      v128.store(target + 3 * step, v128.load(source + 3 * row));
    }
  }
}

/**
 * Packs a block into panels of `width` lines (Goto and van de Geijn 2008), padded with zeros.
 * The source is lines × depth, or depth × lines when `depthMajor`, and its rows are `stride` floats apart.
 */
export function pack(
  to: usize,
  from: usize,
  stride: usize,
  lines: usize,
  depth: usize,
  depthMajor: bool,
  width: usize,
): void {
  const step = width << 2;
  const lineStride: usize = depthMajor ? 4 : stride << 2;
  const depthStride: usize = depthMajor ? stride << 2 : 4;
  const padded = (lines + width - 1) & ~(width - 1);
  if (depthMajor) deal(to, from, depthStride, lines & ~3, depth, width);
  for (let line: usize = 0; line < padded; line += 4) {
    const lane = line & (width - 1);
    const target = to + (((line - lane) * depth + lane) << 2);
    const source = from + line * lineStride;
    let done: usize = 0;
    if (line + 4 <= lines) {
      if (!depthMajor) interleave(target, step, source, lineStride, depth);
      done = depth & ~3;
    }
    for (; done < depth; done++) {
      for (let i: usize = 0; i < 4; i++) {
        const value: f32 = line + i < lines ? load<f32>(source + i * lineStride + done * depthStride) : 0;
        store<f32>(target + done * step + (i << 2), value);
      }
    }
  }
}

function put(at: usize, left: v128, right: v128, accumulate: bool): void {
  v128.store(at, accumulate ? f32x4.add(left, v128.load(at)) : left);
  v128.store(at, accumulate ? f32x4.add(right, v128.load(at, 16)) : right, 16);
}

/** Four rows of the product, 8 columns at a time: eight accumulators hide the latency of two FMA units. */
function multiplyPanel(c: usize, stride: usize, panel: usize, b: usize, depth: usize, accumulate: bool): void {
  const panelEnd = panel + (depth << 4);
  for (const end = c + stride; c < end; c += 32) {
    let c00 = f32x4.splat(0);
    let c01 = c00;
    let c10 = c00;
    let c11 = c00;
    let c20 = c00;
    let c21 = c00;
    let c30 = c00;
    let c31 = c00;
    let a = panel;
    do {
      const b0 = v128.load(b);
      const b1 = v128.load(b, 16);
      let x = v128.load32_splat(a);
      c00 = multiplyAdd(x, b0, c00);
      c01 = multiplyAdd(x, b1, c01);
      x = v128.load32_splat(a, 4);
      c10 = multiplyAdd(x, b0, c10);
      c11 = multiplyAdd(x, b1, c11);
      x = v128.load32_splat(a, 8);
      c20 = multiplyAdd(x, b0, c20);
      c21 = multiplyAdd(x, b1, c21);
      x = v128.load32_splat(a, 12);
      c30 = multiplyAdd(x, b0, c30);
      c31 = multiplyAdd(x, b1, c31);
      a += 16;
      b += 32;
    } while (a < panelEnd);
    put(c, c00, c01, accumulate);
    put(c + stride, c10, c11, accumulate);
    put(c + 2 * stride, c20, c21, accumulate);
    put(c + 3 * stride, c30, c31, accumulate);
  }
}

/** c = a·b, or c += a·b, for `a` packed by 4 and `b` by 8. `columns` is a multiple of 8, and `depth` at least 1. */
export function multiplyPacked(
  c: usize,
  a: usize,
  b: usize,
  rows: usize,
  columns: usize,
  depth: usize,
  accumulate: bool,
): void {
  for (let row: usize = 0; row < rows; row += 4) {
    multiplyPanel(c + ((row * columns) << 2), columns << 2, a + ((row * depth) << 2), b, depth, accumulate);
  }
}
