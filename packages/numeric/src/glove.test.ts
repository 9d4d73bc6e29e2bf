import { expect, test } from "vitest";
import { expectClose } from "../test/reference.js";
import { trainGlove } from "./glove.js";

test.each([5, 40])("the steps on a count of %i match plain AdaGrad", (count) => {
  const counts = {
    rows: 1,
    columns: 2,
    rowStarts: Uint32Array.of(0, 2),
    columnIds: Uint32Array.of(0, 1),
    values: Float32Array.of(count, 0),
  };
  const options = { dimensions: 6, epochs: 30, learningRate: 0.2, saturation: 10, power: 0.75, seed: 1, threads: 1 };
  const expected = trainGlove(counts, { ...options, epochs: 0 });
  // The bias comes last.
  const sides = [expected.input, expected.output].map(({ data }) => [...data.subarray(0, 6), 0]);
  const squares = sides.map((side) => side.map(() => 1));
  for (let epoch = 0; epoch < options.epochs; epoch++) {
    const [x, y] = sides;
    const error = x.reduce((sum, value, i) => sum + (i < 6 ? value * y[i] : value + y[i]), -Math.log(count));
    const steps = [y, x].map((other) =>
      other.map((value, i) => 0.2 * Math.min(1, (count / 10) ** 0.75) * error * (i < 6 ? value : 1)),
    );
    for (const side of [0, 1]) {
      for (const [i, step] of steps[side].entries()) {
        sides[side][i] -= step / Math.sqrt(squares[side][i]);
        squares[side][i] += step ** 2;
      }
    }
  }
  expected.input.data.set(sides[0].slice(0, 6));
  expected.output.data.set(sides[1].slice(0, 6));
  const actual = trainGlove(counts, options);
  expectClose(actual.input, expected.input, 1e-4);
  expectClose(actual.output, expected.output, 1e-4);
  expect(() => trainGlove(counts, { ...options, power: -1 })).toThrow("power must be");
});
