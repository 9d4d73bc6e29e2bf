import fc from "fast-check";
import { expect, test } from "vitest";
import { type AlignmentOptions, evaluateAlignment, type TermPair } from "./index.js";

const pairs = (source: string, ...targets: (string | null)[]): TermPair[] =>
  targets.map((target) => ({ source, target }));
const wrong = (count: number): string[] => Array.from({ length: count }, (_, i) => `wrong ${i}`);
const rankOf = (right: string, answers: (string | null)[], options?: AlignmentOptions): number | undefined =>
  evaluateAlignment(pairs("term", right), pairs("term", ...answers), options).terms[0].rank;

test("scores a worked example, with the unanswered term as 0", () => {
  const gold = [
    ...pairs("hive", "ruche"),
    ...pairs("swarm", "essaim"),
    ...pairs("royal jelly", "gelée royale"),
    ...pairs("queen excluder", "grille à reine"),
  ];
  const ranking = [
    ...pairs("hive", "ruche"),
    ...pairs("swarm", null),
    ...pairs("royal jelly", ...wrong(4), "gelée royale"),
    ...pairs("queen excluder", ...wrong(5), "grille à reine"),
    ...pairs("wax", "cire"),
  ];
  const { all, groups, terms } = evaluateAlignment(gold.values(), ranking.values());
  const map = expect.closeTo((1 + 1 / 5 + 1 / 6) / 4, 12);
  expect(all).toEqual({ terms: 4, map, precisionAt1: 0.25, precisionAt5: 0.5, coverage: 0.75 });
  expect([groups.sw.map, groups.n2n.map, groups.p2q.map]).toEqual([1 / 2, 1 / 5, 1 / 6]);
  expect(terms[1]).toEqual({ source: "swarm", accepted: ["essaim"], group: "sw", rank: undefined, first: undefined });
});

test("takes the first of several right answers, however the source is spelled", () => {
  const gold = [...pairs("Drone", "faux bourdon", "mâle"), ...pairs("drone", "mâle")];
  expect(evaluateAlignment(gold, pairs("DRONE ", "reine", "mâle", "faux bourdon")).terms).toEqual([
    { source: "Drone", accepted: ["faux bourdon", "mâle"], group: "sw", rank: 2, first: "reine" },
  ]);
});

test("an empty gold list scores 0", () => {
  const zero = { terms: 0, map: 0, precisionAt1: 0, precisionAt5: 0, coverage: 0 };
  expect(evaluateAlignment([], pairs("a", "b"))).toEqual({
    all: zero,
    groups: { sw: zero, n2n: zero, p2q: zero },
    terms: [],
  });
});

test("looks no deeper than it is told", () => {
  expect(rankOf("ruche", [...wrong(99), "ruche"])).toBe(100);
  expect(rankOf("ruche", [...wrong(100), "ruche"])).toBeUndefined();
  expect(rankOf("ruche", [...wrong(100), "ruche"], { depth: Number.POSITIVE_INFINITY })).toBe(101);
});

test.each([0, -1, 1.5, Number.NaN])("refuses the depth %d", (depth) => {
  expect(() => evaluateAlignment([], [], { depth })).toThrow(expect.objectContaining({ code: "invalid-depth" }));
});

test("a repeated answer takes a place, and a blank one does not", () => {
  expect(rankOf("ruche", ["cire", " ", null, "cire", "ruche"])).toBe(3);
});

test("ignores how a target is typed, but not how it is spelled", () => {
  expect(rankOf("cire d'opercule fondée", [" CIRE\u00a0 d’ opercule fonde\u0301e"])).toBe(1);
  expect(rankOf("gelée royale", ["gelee royale", "gelées royales", "geléeroyale", "gelée-royale"])).toBeUndefined();
  expect(rankOf("ruche", ["ruches"], { targetKey: (phrase) => phrase.replace(/s$/, "") })).toBe(1);
});

test.each([
  ["honeycomb", "nid d’abeille", "p2q"],
  ["bee bread", "pain d'abeille", "p2q"],
  ["flow of nectar", "miellée d'été", "n2n"],
  ["feeder", "couvre-cadres", "sw"],
])("%s and %s are %s", (source, target, group) => {
  expect(evaluateAlignment(pairs(source, target), []).terms[0].group).toBe(group);
});

const phrase = fc.constantFrom("a", "b", "c d", "e f", "g h i", "__proto__");
const list = fc.array(fc.record({ source: phrase, target: phrase }), { maxLength: 40, size: "max" });

test("the groups add up to the whole, and the scores keep their order", () => {
  fc.assert(
    fc.property(list, list, (gold, ranking) => {
      const { all, groups } = evaluateAlignment(gold, ranking);
      const total = Object.values(groups).reduce((sum, group) => sum + group.map * group.terms, 0);
      expect(total).toBeCloseTo(all.map * all.terms, 12);
      expect(all.precisionAt1).toBeLessThanOrEqual(Math.min(all.map, all.precisionAt5));
      expect(Math.max(all.map, all.precisionAt5)).toBeLessThanOrEqual(all.coverage);
      expect(evaluateAlignment(gold, [...gold, ...ranking]).all.map).toBe(gold.length ? 1 : 0);
    }),
    { seed: 1 },
  );
});

test("the rows of different sources may be interleaved", () => {
  fc.assert(
    fc.property(list, list, (gold, ranking) => {
      const grouped = ranking.toSorted((a, b) => a.source.localeCompare(b.source));
      expect(evaluateAlignment(gold, ranking)).toEqual(evaluateAlignment(gold, grouped));
    }),
    { seed: 2 },
  );
});
