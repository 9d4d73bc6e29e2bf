import { matrixFrom, multiply } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { cslsNeighbours, fitMapping, MAPPINGS, NORMALISATIONS, retrieve } from "../src/index.js";
import { fitNormaliser, normalise } from "../src/projection.js";

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));
// Two uncorrelated axes, with variances 4 and 1 against 9 and 25, and correlations 1 and 0.6.
const source = matrixFrom([
  [2, 0],
  [0, 1],
  [0, 0],
]);
const target = matrixFrom([
  [3, 0],
  [0, 3],
  [0, 4],
]);

test.each([
  ["least squares", MAPPINGS["least-squares"], [1.5, 3], [1, 1]],
  ["a rotation", MAPPINGS.orthogonal, [1, 1], [1, 1]],
  ["whitening", { whiten: true, reweight: 0, dewhiten: "none" }, [1 / 2, 1], [1 / 3, 1 / 5]],
  ["de-whitening", { whiten: true, reweight: 0 }, [1, 1], [1, 1]],
  ["re-weighting both sides", MAPPINGS.reweighted, [1, 0.6 ** 0.5], [1, 0.6 ** 0.5]],
  ["re-weighting the target", MAPPINGS["target-reweighted"], [1, 1], [1, 0.6]],
])("%s scales the axes of a worked example", (_, steps, [a, b], [c, d]) => {
  const mapping = fitMapping(source, target, { ...steps, shrinkage: 0 });
  expect([[...mapping.source.data], [...mapping.target.data]]).toEqual([near(a, 0, 0, b), near(c, 0, 0, d)]);
});

test("reduction keeps the best-correlated axis", () => {
  const mapping = fitMapping(source, target, { ...MAPPINGS.reweighted, shrinkage: 0, dimensions: 1 });
  expect([...mapping.source.data.map(Math.abs)]).toEqual(near(1, 0));
});

test("least squares recovers a shear", () => {
  const rows = matrixFrom([
    [1, 2],
    [-1, 1],
    [3, 0],
  ]);
  const mapping = fitMapping(
    rows,
    multiply(
      rows,
      matrixFrom([
        [1, 2],
        [0, 1],
      ]),
    ),
    { ...MAPPINGS["least-squares"], shrinkage: 0 },
  );
  expect([...mapping.source.data]).toEqual(near(1, 2, 0, 1));
});

test.each([
  ["unit", [1, 0]],
  ["centred", [0.5, -0.5]],
  ["renormalised", [Math.SQRT1_2, -Math.SQRT1_2]],
])("%s normalisation, which leaves a missing word at zero", (name, [a, b]) => {
  const rows = matrixFrom([
    [3, 0],
    [0, 2],
    [0, 0],
  ]);
  expect([...normalise(rows, fitNormaliser(rows, NORMALISATIONS[name])).data]).toEqual(near(a, b, b, a, 0, 0));
});

test("CSLS passes over a hub that is nearest", () => {
  const sources = matrixFrom([
    [1, 0],
    [0, 1],
  ]);
  const targets = matrixFrom([
    [0.8, 0.6],
    [0.6, -0.8],
  ]);
  // The query's hubness is 0.7, and the targets' 0.7 and −0.1.
  const { ids, scores } = cslsNeighbours(matrixFrom([[1, 0]]), targets, 2, sources);
  expect([[...ids], [...scores]]).toEqual([[1, 0], near(1.2 - 0.7 + 0.1, 1.6 - 0.7 - 0.7)]);
  expect(retrieve(sources, targets, 1, { retrieval: "nearest" }).ids[0]).toBe(0);
});
