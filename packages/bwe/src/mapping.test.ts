import { createRandom, matrixFrom, multiply, selectRows, svd } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { applyMapping, cslsNeighbours, fitMapping, MAPPINGS, standardise } from "./index.js";

const random = createRandom(1);
const noise = (rows, columns) =>
  matrixFrom(Array.from({ length: rows }, () => Array.from({ length: columns }, () => random() - 0.5)));
const source = standardise(noise(200, 11));
const target = multiply(source, svd(noise(11, 11)).u);
const fitOn = (size, steps) =>
  fitMapping(...[source, target].map((space) => selectRows(space, [...Array(size).keys()])), steps);

test.each(Object.entries(MAPPINGS))("%s finds the words of a rotated space that the seed lacks", (_, steps) => {
  const mapping = fitOn(60, steps);
  const { ids } = cslsNeighbours(applyMapping(source, mapping.source), applyMapping(target, mapping.target), 1);
  expect([...ids]).toEqual([...Array(200).keys()]);
});

test.each([0, 1, 5])("a seed of %i pairs gives a finite mapping", (size) => {
  const mapping = fitOn(size, MAPPINGS.reweighted);
  expect([...mapping.source.data, ...mapping.target.data].every(Number.isFinite)).toBe(true);
});
