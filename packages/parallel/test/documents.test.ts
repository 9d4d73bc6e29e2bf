import { textOf } from "@phrasalign/languages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeSegments, findSegments } from "../src/index.js";
import { corpusOf, randomOf, sentencePair } from "./invented.js";

const documentOf = (random, length: number) => Array.from({ length }, () => sentencePair(random));
const sideOf = (documents, side: number) => corpusOf(documents.map((pairs) => pairs.map((pair) => pair[side])));
const RUNS = { seed: 1, numRuns: 2 };

test("pairs the documents that translate each other, in any order, and no others", () => {
  const property = fc.property(fc.nat(1000), (seed) => {
    const random = randomOf(seed);
    const all = Array.from({ length: 10 }, (_, at) => documentOf(random, 15 + 8 * at));
    const found = findSegments([sideOf(all.slice(0, 8), 0), sideOf(all.slice(2).reverse(), 1)]);
    expect(found.documents.toSorted()).toEqual([2, 3, 4, 5, 6, 7].map((at) => [`${at}.txt`, `${9 - at}.txt`]));
    expect(describeSegments(found)).toEqual([
      expect.stringMatching(/^Found 6 pairs of translated documents: 30\d segments, [89]\d%/),
    ]);
  });
  fc.assert(property, RUNS);
});

test("finds nothing in untranslated piles that share their numbers", () => {
  const property = fc.property(fc.nat(1000), fc.constantFrom(8, 30, 300), (seed, length) => {
    const random = randomOf(seed);
    const pile = () => Array.from({ length: 6 }, () => documentOf(random, length));
    const found = findSegments([sideOf(pile(), 0), sideOf(pile(), 1)]);
    expect([found.documents, describeSegments(found)]).toEqual([[], []]);
  });
  fc.assert(property, { ...RUNS, numRuns: 8 });
});

test("aligns one long file past missing, added, merged and untranslated sentences", () => {
  const random = randomOf(7);
  const pairs = documentOf(random, 500);
  const targets = pairs.map(([source, target], at) => (at >= 400 && at < 410 ? source : target));
  // A sentence of three common words may be left out of a merger.
  const first = pairs.findIndex((_, at) => at > 300 && [at, at + 1].every((one) => pairs[one][0].length > 25));
  targets.splice(first, 2, `${targets[first]} ${targets[first + 1]}`);
  targets.splice(200, 0, ...documentOf(random, 30).map(([, target]) => target));
  targets.splice(50, 60);
  const corpora = [sideOf([pairs], 0), corpusOf([targets])];
  const { segments } = findSegments(corpora);
  const found = Array.from(segments[0].starts, (_, at) =>
    String(segments.map(({ starts, ends }, side) => textOf(corpora[side], starts[at], ends[at]))),
  );
  const merged = String([0, 1].map((side) => `${pairs[first][side]} ${pairs[first + 1][side]}`));
  const right = new Set([...pairs.map(String), merged]);
  expect(found).toContain(merged);
  expect(found.filter((pair) => !right.has(pair)).length).toBeLessThan(4);
  expect(found.length).toBeGreaterThan(420);
});

test("prose in two scripts is aligned by its lengths alone", () => {
  const pairs = documentOf(randomOf(3), 200).map((pair) => pair.map((text) => text.replace(/ \d+$/, "")));
  expect(findSegments([sideOf([pairs], 0), sideOf([pairs], 1)]).share).toBeGreaterThan(0.98);
});
