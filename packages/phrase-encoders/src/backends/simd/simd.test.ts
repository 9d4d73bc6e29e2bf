import { createRandom, setThreads } from "@phrasalign/numeric";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { tf, useBackend } from "../index.js";

beforeAll(async () => {
  setThreads(3);
  // Silences the advice of the stock back end.
  tf.env().set("PROD", true);
  await useBackend("simd");
});

type Formula = (...inputs: tf.Tensor[]) => tf.Tensor | tf.Tensor[];
interface Result {
  readonly shape: number[];
  readonly dtype: string;
  readonly values: number[];
}

function evaluate(formula: Formula, shapes: number[][]): Result[] {
  const random = createRandom(1);
  const results: Result[] = [];
  tf.tidy(() => {
    const inputs = shapes.map((shape) => tf.rand(shape, () => Math.round(4000 * random() - 2000) / 999));
    for (const out of [formula(...inputs)].flat()) {
      results.push({ shape: out.shape, dtype: out.dtype, values: Array.from(out.dataSync()) });
    }
  });
  return results;
}

/** Compares with the stock CPU back end, and checks that no data is left behind. */
async function compare(formula: Formula, shapes: number[][], tolerance = 1e-5): Promise<void> {
  await tf.setBackend("cpu");
  const expected = evaluate(formula, shapes);
  await tf.setBackend("simd");
  const held = tf.backend().numDataIds();
  const found = evaluate(formula, shapes);
  expect(tf.backend().numDataIds()).toBe(held);
  expect(found.map(({ shape, dtype }) => [shape, dtype])).toEqual(expected.map(({ shape, dtype }) => [shape, dtype]));
  for (const [i, { values }] of expected.entries()) {
    const wrong = values.findIndex((x, j) => {
      const y = found[i].values[j];
      return !Object.is(x, y) && !(Math.abs(x - y) <= tolerance * Math.min(1 + Math.abs(x), 1e38));
    });
    expect(wrong, `output ${i}: ${found[i].values[wrong]} for ${values[wrong]}`).toBe(-1);
  }
}

function check<Case>(cases: fc.Arbitrary<Case>, run: (sample: Case) => Promise<void>): Promise<void> {
  return fc.assert(fc.asyncProperty(cases, run), { seed: 1, numRuns: 40 });
}

const SHAPE = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 5 });
const WITH_AXIS = SHAPE.chain((shape) => fc.record({ shape: fc.constant(shape), axis: fc.nat(shape.length - 1) }));
const narrowed = (shape: number[]) =>
  fc
    .tuple(fc.nat(shape.length), ...shape.map((size) => fc.constantFrom(size, size, 1)))
    .map(([rank, ...sizes]) => sizes.slice(rank % 2 ? 0 : rank));
const PAIR = SHAPE.chain((shape) => fc.tuple(narrowed(shape), narrowed(shape)));

/** The outputs of a formula, and the gradients of a weighted sum of them. */
function withGradients(formula: Formula): Formula {
  const weighted = (...inputs: tf.Tensor[]): tf.Tensor =>
    tf.addN([formula(...inputs)].flat().map((out) => out.flatten().mul(tf.range(0, out.size).cos()).sum()));
  return (...inputs) => [formula(...inputs), tf.grads(weighted)(inputs)].flat();
}

const BINARY = ["add", "sub", "mul", "div"] as const;
const COMPARISONS = ["equal", "notEqual", "greater", "greaterEqual", "less", "lessEqual"] as const;
const UNARY = [
  "abs",
  "exp",
  "floor",
  "log",
  "neg",
  "relu",
  "rsqrt",
  "sigmoid",
  "sqrt",
  "square",
  "tanh",
  "onesLike",
  "zerosLike",
] as const;
const SPECIAL = [0, 1e-40, 1e-9, -1e-9, 1, -1, 20, -20, 80, -100, 100, 3e38, Infinity, -Infinity, NaN];

test.each(BINARY)("%s broadcasts", (name) => check(PAIR, (shapes) => compare(withGradients(tf[name]), shapes, 1e-4)));

test.each(["maximum", "minimum"] as const)("%s broadcasts", (name) =>
  check(PAIR, (shapes) => compare(tf[name], shapes)),
);

test.each(COMPARISONS)("%s broadcasts", (name) =>
  check(PAIR, (shapes) =>
    compare(
      (a, b) => [tf[name](a.floor(), b.floor())].flatMap((x) => [x, x.logicalNot(), x.toFloat(), x.sum()]),
      shapes,
    ),
  ),
);

test.each(UNARY)("%s, on ordinary and special numbers", async (name) => {
  await check(SHAPE, (shape) => compare(withGradients(tf[name]), [shape]));
  await compare(() => tf[name](tf.tensor(SPECIAL)), []);
});

test.each(["sum", "mean", "max", "min", "logSumExp"] as const)("%s over any axes", async (name) => {
  const cases = SHAPE.chain((shape) =>
    fc.tuple(fc.constant(shape), fc.subarray([...shape.keys()], { minLength: 1 }), fc.boolean()),
  );
  await check(cases, ([shape, axes, keep]) =>
    compare(
      withGradients((x) => tf[name](x, axes, keep)),
      [shape],
      1e-4,
    ),
  );
  await compare(
    () =>
      [0, 1].map((axis) =>
        tf[name](
          tf.tensor([
            [1, NaN, 2, 3, 4],
            [1, 2, 3, 4, 5],
          ]),
          axis,
        ),
      ),
    [],
  );
});

test.each<[string, (axis: number) => Formula]>([
  ["softmax", () => (x) => [tf.softmax(x), tf.logSoftmax(x)]],
  ["addN", () => (x, y) => [tf.addN([x]), tf.addN([x, y, x])]],
  ["where", () => (x, y) => tf.where(tf.range(0, x.size).sin().greater(0).reshape(x.shape), x, y)],
  ["slice", (axis) => (x) => x.slice(x.shape.map((size, i) => (i >= axis ? size >> 1 : 0)))],
  ["split", (axis) => (x, y) => tf.split(tf.concat([x, y, x], axis), [1, -1, 1], axis)],
  ["stack", (axis) => (x, y) => tf.unstack(tf.stack([x, y], axis), axis).concat(tf.stack([y, x]))],
  ["transpose", (axis) => (x) => x.transpose(x.shape.map((_, i) => (i + axis) % x.rank))],
  ["pad", (axis) => (x) => x.pad(x.shape.map((_, i) => [i === axis ? 2 : 0, i % 2]))],
  ["gather", (axis) => (x) => x.gather([x.shape[axis] - 1, 0, 0], axis)],
])("%s and its gradient", (_, formula) =>
  check(WITH_AXIS, ({ shape, axis }) =>
    compare(
      withGradients((x, y) => [formula(axis)(x, y), y].flat()),
      [shape, shape],
      1e-4,
    ),
  ),
);

test("integers and booleans are moved, and reach the stock kernels", () =>
  check(WITH_AXIS, ({ shape, axis }) => {
    const repeats = shape.map((_, i) => 1 + ((i + axis) % 3));
    const formula: Formula = (x) =>
      [x.mul(9).toInt(), x.greater(0)]
        .map((y) => tf.concat([y, y], axis).tile(repeats).gather([1, 0], axis))
        .flatMap((y) => [y, y.reverse(axis), y.toFloat().exp(), y.toInt().add(tf.scalar(1, "int32"))]);
    return compare(formula, [shape]);
  }));

test("matMul, with transposes and batches", () => {
  const size = fc.oneof(fc.integer({ min: 1, max: 13 }), fc.constantFrom(130, 517));
  const batches = fc.constantFrom(
    [[], []],
    [[2], [2]],
    [[3], []],
    [[1], [2]],
    [
      [2, 2],
      [2, 2],
    ],
  );
  const sizes = fc.tuple(size, size, size).filter(([m, n, k]) => m * n * k < 2 ** 18);
  return check(fc.tuple(sizes, batches, fc.boolean(), fc.boolean()), ([[m, n, k], [as, bs], ta, tb]) =>
    compare(
      (a, b) => tf.matMul(a, b, ta, tb),
      [
        [...as, ...(ta ? [k, m] : [m, k])],
        [...bs, ...(tb ? [n, k] : [k, n])],
      ],
      1e-4,
    ),
  );
});

test.each([false, true])("a large product is near in 16 bits, and nearer when exact (transposed: %s)", async (turn) => {
  const formula: Formula = (a, b) => [tf.matMul(a, b, turn, turn).div(40), tf.matMul(b, b, false, true).div(40)];
  const shapes = [
    [37, 1031],
    [1031, 40],
  ].map((shape) => (turn ? shape.toReversed() : shape));
  await compare(formula, shapes, 1e-3);
  await useBackend("simd", { exact: true });
  await compare(formula, shapes);
  await useBackend("simd");
});

test("a sum of shallow products is one product, whatever becomes of its parts", () => {
  const formula: Formula = (x, y, weights) => {
    const changing = tf.variable(x);
    const [first, second] = [tf.matMul(changing, y, true), tf.tidy(() => tf.matMul(y.neg(), x.exp(), true))];
    changing.assign(y);
    changing.dispose();
    const sums = [
      first.add(second).add(first),
      first.reshape([81]).add(second.reshape([81])),
      second.reverse(),
      first.add(second),
    ];
    const recurrent = (w: tf.Tensor): tf.Tensor => x.matMul(w).tanh().matMul(w).tanh().matMul(w);
    return [...sums, tf.grad(recurrent)(weights)];
  };
  return compare(
    formula,
    [
      [2, 9],
      [2, 9],
      [9, 9],
    ],
    1e-4,
  );
});

test("large tensors are split over threads", () =>
  compare(
    withGradients((x, bias) => [x.add(bias).tanh().softmax(), x.transpose().mean(1), x.gather([5, 1, 5]), x.max(0)]),
    [[61, 2053], [2053]],
    1e-4,
  ));

test("results are the same bits on any number of threads", () => {
  const formula = withGradients((x, w) => [x.matMul(w).tanh().sum(0), x.softmax().gather([5, 1, 5]), w.mean()]);
  const [alone, together] = [1, 3].map((threads) => {
    setThreads(threads);
    return JSON.stringify(
      evaluate(formula, [
        [130, 600],
        [600, 300],
      ]),
    );
  });
  expect(together === alone).toBe(true);
});

test("empty tensors and bad arguments are as on the stock back end", async () => {
  await compare(
    (x, y) => [x.add(1), x.sum(0), tf.concat([x, y]), x.matMul(y, false, true), y.slice([2, 0])],
    [
      [0, 3],
      [2, 3],
    ],
  );
  expect(() => tf.gather(tf.ones([2, 3]), [2])).toThrow("Row 2 does not exist");
  expect(() => tf.matMul(tf.ones([2, 3]), tf.ones([2, 3]))).toThrow("inner shapes");
});

test("data that was read outlives its tensor", () => {
  const sum = tf.add([1, 2], [3, 4]);
  const values = sum.dataSync();
  sum.dispose();
  tf.add([5, 6], [7, 8]);
  expect([...values]).toEqual([4, 6]);
});
