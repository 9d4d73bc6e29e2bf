import { createRandom, matrixFrom, multiply, normaliseRows, selectRows, svd } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { alignSpaces, cslsNeighbours, project, retrieve, SUPERVISIONS } from "../src/index.js";

const random = createRandom(1);
// Skewed, so that the space has no symmetry that would hide the rotation.
const noise = (rows: number, columns: number) =>
  matrixFrom(Array.from({ length: rows }, () => Array.from({ length: columns }, () => random() ** 3 - 0.25)));
const ids = [...Array(600).keys()];
const source = { words: ids.map((id) => (id < 20 ? `${id}` : `s${id}`)), vectors: noise(600, 12) };
const turned = multiply(source.vectors, svd(noise(12, 12)).u);
for (let at = 0; at < turned.data.length; at++) turned.data[at] += 0.05 * (random() - 0.5);
const backwards = ids.toReversed();
const target = { words: backwards.map((id) => (id < 20 ? `${id}` : `t${id}`)), vectors: selectRows(turned, backwards) };
const dictionary = ids.map((id) => ({ source: source.words[id], target: target.words[599 - id] }));

function precision(aligned): number {
  const found = retrieve(project(source.vectors, aligned.source), project(target.vectors, aligned.target), 1).ids;
  return found.filter((id, row) => id === 599 - row).length / 600;
}

test.each([
  ["supervised", dictionary.slice(0, 100), "sound"],
  ["augmented", dictionary.slice(20, 25), "unchecked"],
  ["semi-supervised", dictionary.slice(0, 10), "unchecked"],
  ["identical", dictionary, "sound"],
  ["unsupervised", undefined, "sound"],
])("%s finds the rotation", (name, dictionary, verdict) => {
  const aligned = alignSpaces(source, target, { dictionary, supervision: SUPERVISIONS[name] });
  expect(precision(aligned)).toBeGreaterThan(0.98);
  expect(aligned.check.verdict).toBe(verdict);
});

test("a seed smaller than the dimension is finite, and too small to check", () => {
  const aligned = alignSpaces(source, target, { dictionary: dictionary.slice(0, 6) });
  expect(aligned.source.matrix.data.every(Number.isFinite)).toBe(true);
  expect(aligned.check.verdict).toBe("unchecked");
});

test.each(["supervised", "semi-supervised"])("%s mapping of unrelated spaces says that it failed", (name) => {
  const unrelated = { ...target, vectors: noise(600, 12) };
  const { check } = alignSpaces(source, unrelated, { dictionary, supervision: SUPERVISIONS[name] });
  expect(check).toMatchObject({ verdict: "failed", words: 120 });
});

test("a vector alone lands where it does among the others, also in their memory", () => {
  const aligned = alignSpaces(source, target, { dictionary });
  const all = project(selectRows(source.vectors, ids), aligned.source, { overwrite: true });
  expect(project(selectRows(source.vectors, [7]), aligned.source)).toEqual(selectRows(all, [7]));
});

test.each([
  ["empty-seed", target, []],
  ["dimension-mismatch", { ...target, vectors: noise(600, 5) }, dictionary],
  ["empty-space", { words: [], vectors: matrixFrom([]) }, dictionary],
])("refuses with %s", (code, space, dictionary) => {
  expect(() => alignSpaces(source, space, { dictionary })).toThrow(expect.objectContaining({ code }));
});

test.each([
  [3000, 1],
  [3000, 70],
  [5, 9],
])("CSLS by bounds among %i targets gives the same %i as the full search", (size, k) => {
  const [sources, targets] = [normaliseRows(noise(6000, 30)), normaliseRows(noise(size, 30))];
  const few = cslsNeighbours(selectRows(sources, ids.slice(0, 40)), targets, k, sources);
  const all = cslsNeighbours(sources, targets, k);
  expect([...few.ids]).toEqual([...all.ids.subarray(0, few.ids.length)]);
  expect(few.scores[0]).toBeCloseTo(all.scores[0], 5);
});
