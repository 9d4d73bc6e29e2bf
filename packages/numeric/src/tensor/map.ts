import type { Heap } from "./heap.js";

/**
 * Functions of an entry of `a` and one of `b`. A comparison gives 0 or 1. `keep` and `drop` give `a` where `b` is not
 * 0, and where it is, and 0 elsewhere. `exp` is of a − b. A gradient takes the gradient of the output, then the output.
 * `copy` keeps every bit, so it moves integers too.
 */
export type Operation =
  | "copy"
  | "add"
  | "subtract"
  | "multiply"
  | "divide"
  | "maximum"
  | "minimum"
  | "equal"
  | "notEqual"
  | "greater"
  | "greaterEqual"
  | "keep"
  | "drop"
  | "abs"
  | "floor"
  | "sqrt"
  | "exp"
  | "log"
  | "tanh"
  | "sigmoid"
  | "sigmoidGradient"
  | "tanhGradient"
  | "reluGradient";

/** Entries in a heap. A stride counts entries, and is 0 along an axis that is broadcast. */
export interface View {
  readonly address: number;
  readonly strides: readonly number[];
}

interface Axis {
  size: number;
  /** Strides in bytes. */
  readonly out: number;
  readonly a: number;
  readonly b: number;
}

const UNIT: Axis = { size: 1, out: 4, a: 4, b: 4 };
const COSTLY: ReadonlySet<Operation> = new Set(["exp", "log", "tanh", "sigmoid"]);

/** out = operation(a, b) at every index of `shape`. An input may be `out` itself, but may not overlap it otherwise. */
export function map(heap: Heap, operation: Operation, shape: readonly number[], out: View, a: View, b: View = a): void {
  if (shape.includes(0)) return;
  const axes = mergeAxes(shape, out, a, b);
  const inner = axes[0] ?? UNIT;
  const isRun = (stride: number): boolean => stride === 0 || stride === 4;
  if (inner.out !== 4 || (operation !== "copy" && !(isRun(inner.a) && isRun(inner.b)))) axes.unshift(UNIT);
  while (axes.length < 3) axes.push(UNIT);
  const [column, row, plane] = axes;
  const units = plane.size * row.size * column.size;
  const cost = COSTLY.has(operation) ? 3 * units : units;
  const code = heap.codeOf(operation);

  const visit = (axis: number, to: number, x: number, y: number): void => {
    if (axis < 3) {
      const args = [code, row.size, column.size, to, plane.out, row.out];
      args.push(x, plane.a, row.a, column.a, y, plane.b, row.b, column.b);
      heap.run("map", args, units, cost);
      return;
    }
    const step = axes[axis];
    for (let i = 0; i < step.size; i++) visit(axis - 1, to + i * step.out, x + i * step.a, y + i * step.b);
  };
  visit(axes.length - 1, out.address, a.address, b.address);
}

/** The axes from the innermost out, with neighbours joined where every operand runs straight through both. */
function mergeAxes(shape: readonly number[], out: View, a: View, b: View): Axis[] {
  const axes: Axis[] = [];
  let last: Axis | undefined;
  for (let i = shape.length - 1; i >= 0; i--) {
    if (shape[i] === 1) continue;
    const axis = { size: shape[i], out: 4 * out.strides[i], a: 4 * a.strides[i], b: 4 * b.strides[i] };
    if (last && axis.out === last.out * last.size && axis.a === last.a * last.size && axis.b === last.b * last.size) {
      last.size *= axis.size;
    } else {
      last = axis;
      axes.push(axis);
    }
  }
  return axes;
}
