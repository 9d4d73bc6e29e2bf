import { textOf } from "@phrasalign/languages";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  alignWords,
  findSegments,
  missingTranslations,
  reverseEvidence,
  SegmentIndex,
  segmentEvidence,
  segmentExamples,
} from "../src/index.js";
import { corpusOf, randomOf, sentencePair, sourceWord, targetWord } from "./invented.js";

function occurrencesOf(corpus, candidates: string[]) {
  const found = candidates.map((text) => {
    const { length } = text.split(" ");
    return [...corpus.formIds.keys()]
      .filter((at) => textOf(corpus, at, at + length) === text)
      .map((at) => [at, length]);
  });
  return {
    offsets: Uint32Array.from([...found.keys(), found.length], (at) => found.slice(0, at).flat().length),
    starts: Uint32Array.from(found.flat(), ([start]) => start),
    lengths: Uint8Array.from(found.flat(), ([, length]) => length),
  };
}

function aligned(pairs: string[][], sources: string[] = [], targets: string[] = []) {
  const corpora = [0, 1].map((side) => corpusOf([pairs.map((pair) => pair[side])], true));
  const alignment = alignWords(corpora, findSegments(corpora).segments);
  const evidence = segmentEvidence(alignment, [occurrencesOf(corpora[0], sources), occurrencesOf(corpora[1], targets)]);
  const [ours, theirs] = corpora.map(
    ({ vocabulary }) =>
      (word) =>
        vocabulary.ids.get(word),
  );
  return { corpora, evidence, index: new SegmentIndex(evidence), ours, theirs };
}

const MEMORY = [
  ["clear cache", "leeren puffer"],
  ["cache full", "puffer voll"],
  ["cache , cache", "puffer , puffer"],
  ["clear disk", "leeren platte"],
  ["disk full", "platte voll"],
  ["cache size", "größe of puffer"],
  ["clear cache size", "leeren größe of puffer"],
  ["disk size", "platte+größe"],
  ["size 5", "größe 5"],
  ["clear cache 5", "leeren speicher 5"],
  ["cache full 7", "speicher voll 7"],
  ["cache full 7", "speicher voll 7"],
];
const SOURCES = ["cache", "cache size", "disk size", "disk"];
const TARGETS = ["puffer", "speicher", "platte+größe", "platte", "voll"];
const { corpora, evidence, index, ours, theirs } = aligned(MEMORY, SOURCES, TARGETS);

test("counts each rendering of a term, with nested uses apart and a repeated segment once", () => {
  const { aligned, together, ...counts } = index.renderingsOf(0);
  expect(index.size).toBe(11);
  expect(counts).toEqual({ uses: 8, standalone: 6, segments: 7 });
  expect([...aligned]).toEqual([
    [0, { uses: 6, standalone: 4, segments: 5 }],
    [1, { uses: 2, standalone: 2, segments: 2 }],
  ]);
  expect([together(0), together(4), together(3), index.segmentsWith(4)]).toEqual([5, 2, 0, 3]);
  expect([...new SegmentIndex(reverseEvidence(evidence)).renderingsOf(1).aligned.keys()]).toEqual([0]);
});

test("aligns a compound by its parts, and gives it only to the whole phrase", () => {
  expect([...index.renderingsOf(2).aligned.keys()]).toEqual([2]);
  expect([...index.renderingsOf(3).aligned.keys()]).toEqual([3]);
  expect([...index.linksOf(ours("disk"))]).toEqual([
    [theirs("platte"), 3],
    [theirs("platte+größe"), 1],
  ]);
});

test("finds a translation that is no candidate, and a source phrase that is none", () => {
  const texts = missingTranslations(evidence, 7).map(({ starts, ends }) => [
    textOf(corpora[1], starts[0], ends[0]),
    starts.length,
  ]);
  expect(texts).toEqual([["größe of puffer", 2]]);
  expect(missingTranslations(evidence, 2)).toEqual([]);
  expect(index.renderingsOf([ours("cache"), ours("full")]).segments).toBe(2);
  expect(index.renderingsOf([ours("cache"), ours("cache")]).segments).toBe(0);
});

test("marks both terms in an example", () => {
  const uses = index.usesOf(0).filter(({ candidate }) => candidate === 1);
  expect(segmentExamples(evidence, corpora, uses, 1)).toEqual([
    [
      { document: "0.txt", before: "clear ", match: "cache", after: " 5" },
      { document: "0.txt", before: "leeren ", match: "speicher", after: " 5" },
    ],
  ]);
});

test("leaves out a segment that has no word or too many", () => {
  expect(
    aligned([
      [",", "puffer"],
      ["cache ".repeat(300).trim(), "puffer"],
      ["disk", "platte"],
    ]).index.size,
  ).toBe(1);
});

test("recovers an invented language's words, also those seen once", () => {
  const property = fc.property(fc.nat(1000), (seed) => {
    const random = randomOf(seed);
    const { index, ours, theirs } = aligned(Array.from({ length: 300 }, () => sentencePair(random)));
    const seen = [...Array(500).keys()].filter((rank) => ours(sourceWord(rank)) !== undefined);
    const right = seen.filter(
      (rank) => [...index.linksOf(ours(sourceWord(rank))).keys()][0] === theirs(targetWord(rank)),
    );
    expect(right.length / seen.length).toBeGreaterThan(0.95);
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
});

/** So much other text that the words of a test are no large share of it. */
function background(count = 400) {
  const random = randomOf(3);
  return Array.from({ length: count }, () => sentencePair(random));
}

test("links nothing in a segment whose sides have slipped against each other", () => {
  const pairs = background(1500);
  const long = pairs.filter(([source]) => source.split(" ").length > 15);
  const { starts, firstLinks } = aligned([[long[0][0], long[1][1]], long[2], ...pairs]).evidence.sides[0];
  const linked = (segment) => firstLinks.subarray(starts[segment], starts[segment + 1]).filter((link) => link < 255);
  expect(linked(0)).toHaveLength(0);
  expect(linked(1).length).toBeGreaterThan(10);
});

test("aligns a word that is seen once by its relatives", () => {
  const pairs = [0, 1, 2, 3].map((at) => [`infect ${at}`, `заразить ${at}`]);
  const { index, ours, theirs } = aligned([...pairs, ["infected mice", "мыши заразительные"], ...background()]);
  expect([...index.linksOf(ours("infected")).keys()]).toEqual([theirs("заразительные")]);
});

/** Evidence whose links are given: for each segment, pairs of a source and a target position. */
function withLinks(rows: [string, string, number[][]][], sources: string[], targets: string[]) {
  const { evidence } = aligned(
    rows.map(([source, target]) => [source, target]),
    sources,
    targets,
  );
  for (const [side, { starts, firstLinks, lastLinks }] of evidence.sides.entries()) {
    firstLinks.fill(255);
    lastLinks.fill(255);
    for (const [segment, [, , links]] of rows.entries()) {
      for (const link of links) {
        firstLinks[starts[segment] + link[side]] = link[1 - side];
        lastLinks[starts[segment] + link[side]] = link[1 - side];
      }
    }
  }
  const { aligned: renderings } = new SegmentIndex(evidence).renderingsOf(0);
  return Object.fromEntries([...renderings].map(([candidate, { segments }]) => [targets[candidate], segments]));
}

test("a rendering takes in an unlinked word that mostly stands with it, and no chance neighbour", () => {
  const rows = (neighbours) => neighbours.map((word, at) => [`precaution ${at}`, `${word} caution ${at}`, [[0, 1]]]);
  const targets = ["caution", "measure caution"];
  expect(withLinks(rows(["measure", "measure", "measure"]), ["precaution"], targets)).toEqual({ "measure caution": 3 });
  expect(withLinks(rows(["measure", "great", "some"]), ["precaution"], targets)).toEqual({ caution: 3 });
});

test("a use with no link counts for the usual rendering, unless that translates another word there", () => {
  const sure = [1, 2].map((at) => [`cache ${at}`, `puffer ${at}`, [[0, 0]]]);
  const rows = [...sure, ["cache 3", "puffer 3", []], ["cache buffer", "puffer", [[1, 0]]]];
  expect(withLinks(rows, ["cache"], ["puffer"])).toEqual({ puffer: 3 });
});

test("a word that is translated by a part of a compound counts for that part", () => {
  const { index, corpora, evidence } = aligned(MEMORY, ["disk"], ["platte"]);
  expect(index.renderingsOf(0).aligned.get(0)).toEqual({ uses: 3, standalone: 2, segments: 3 });
  const examples = segmentExamples(evidence, corpora, index.usesOf(0), 3);
  expect(examples.map(([, target]) => target.match)).toEqual(["platte", "platte", "platte+größe"]);
});
