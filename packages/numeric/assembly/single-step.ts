import { addHalves, addPairs, FIRST, GROUP_BYTES, ROWS, toGradient } from "./logistic-step";
import { multiplyAdd } from "./multiply-add";
import { addRow } from "./rows";

// The step of `logistic-step.ts` for one input row, which would waste half of its work on a filler.

function outputAt(group: usize, slot: usize): usize {
  return load<usize>(group + 4 * slot, ROWS);
}

/** Leaves each group's four gradients in FIRST. */
function findGradients(row: usize, groups: usize, groupsEnd: usize, rowBytes: usize): void {
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) {
    const a = outputAt(group, 0);
    const b = outputAt(group, 1);
    const c = outputAt(group, 2);
    const d = outputAt(group, 3);
    let sumA = f32x4.splat(0);
    let sumB = sumA;
    let sumC = sumA;
    let sumD = sumA;
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const x = v128.load(row + at);
      sumA = multiplyAdd(x, v128.load(a + at), sumA);
      sumB = multiplyAdd(x, v128.load(b + at), sumB);
      sumC = multiplyAdd(x, v128.load(c + at), sumC);
      sumD = multiplyAdd(x, v128.load(d + at), sumD);
    }
    v128.store(group, addHalves(addPairs(sumA, sumB), addPairs(sumC, sumD)), FIRST);
    toGradient(group + FIRST, group, 1);
  }
}

/** Moves four floats of an output row, and returns the input's with that row's pull added. */
function exchange(at: usize, gradient: v128, before: v128, after: v128): v128 {
  const y = v128.load(at);
  v128.store(at, multiplyAdd(gradient, before, y));
  return multiplyAdd(gradient, y, after);
}

/** Trains a hidden vector, as `gatherMean` leaves it, and the groups against each other. */
export function singleStep(hidden: usize, groups: usize, groupsEnd: usize, rowBytes: usize): void {
  findGradients(hidden, groups, groupsEnd, rowBytes);
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) {
    const a = outputAt(group, 0);
    const b = outputAt(group, 1);
    const c = outputAt(group, 2);
    const d = outputAt(group, 3);
    const forA = v128.load32_splat(group, FIRST);
    const forB = v128.load32_splat(group, FIRST + 4);
    const forC = v128.load32_splat(group, FIRST + 8);
    const forD = v128.load32_splat(group, FIRST + 12);
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const before = v128.load(hidden + rowBytes + at);
      let after = exchange(a + at, forA, before, v128.load(hidden + at));
      after = exchange(b + at, forB, before, after);
      after = exchange(c + at, forC, before, after);
      v128.store(hidden + at, exchange(d + at, forD, before, after));
    }
  }
}

/** Trains one input row against the groups, and leaves their rows as they are. */
export function frozenStep(row: usize, groups: usize, groupsEnd: usize, rowBytes: usize): void {
  findGradients(row, groups, groupsEnd, rowBytes);
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) {
    for (let slot: usize = 0; slot < 4; slot++) {
      addRow(row, outputAt(group, slot), load<f32>(group + 4 * slot, FIRST), rowBytes);
    }
  }
}
