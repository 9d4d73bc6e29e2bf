import { multiplyAdd } from "./multiply-add";

/** to += factor · from */
export function addRow(to: usize, from: usize, factor: f32, rowBytes: usize): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    v128.store(to + at, multiplyAdd(factors, v128.load(from + at), v128.load(to + at)));
  }
}

// A hidden vector is two rows: its present value, and the value that it was gathered with.
// Both passes take 64 bytes of every listed row at a time, so that the sums stay in registers.

/** Sets a hidden vector to the mean of the rows whose addresses are listed. */
export function gatherMean(hidden: usize, list: usize, listEnd: usize, rowBytes: usize): void {
  const share = f32x4.splat(4 / f32(max<usize>(listEnd - list, 4)));
  let at: usize = 0;
  for (; at + 64 <= rowBytes; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let entry = list; entry < listEnd; entry += 4) {
      const row = load<usize>(entry) + at;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    storeTwice(hidden + at, f32x4.mul(a, share), rowBytes);
    storeTwice(hidden + at + 16, f32x4.mul(b, share), rowBytes);
    storeTwice(hidden + at + 32, f32x4.mul(c, share), rowBytes);
    storeTwice(hidden + at + 48, f32x4.mul(d, share), rowBytes);
  }
  for (; at < rowBytes; at += 16) {
    let sum = f32x4.splat(0);
    for (let entry = list; entry < listEnd; entry += 4) sum = f32x4.add(sum, v128.load(load<usize>(entry) + at));
    storeTwice(hidden + at, f32x4.mul(sum, share), rowBytes);
  }
}

/** Adds all that a hidden vector has learned to each listed row, undivided, as word2vec and fastText do. */
export function scatterChange(hidden: usize, list: usize, listEnd: usize, rowBytes: usize): void {
  let at: usize = 0;
  for (; at + 64 <= rowBytes; at += 64) {
    const a = changeAt(hidden + at, rowBytes);
    const b = changeAt(hidden + at + 16, rowBytes);
    const c = changeAt(hidden + at + 32, rowBytes);
    const d = changeAt(hidden + at + 48, rowBytes);
    for (let entry = list; entry < listEnd; entry += 4) {
      const row = load<usize>(entry) + at;
      v128.store(row, f32x4.add(v128.load(row), a));
      v128.store(row, f32x4.add(v128.load(row, 16), b), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), c), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), d), 48);
    }
  }
  for (; at < rowBytes; at += 16) {
    const change = changeAt(hidden + at, rowBytes);
    for (let entry = list; entry < listEnd; entry += 4) {
      const row = load<usize>(entry) + at;
      v128.store(row, f32x4.add(v128.load(row), change));
    }
  }
}

function storeTwice(at: usize, value: v128, rowBytes: usize): void {
  v128.store(at, value);
  v128.store(at + rowBytes, value);
}

function changeAt(at: usize, rowBytes: usize): v128 {
  return f32x4.sub(v128.load(at), v128.load(at + rowBytes));
}
