import fc from "fast-check";
import { expect, test } from "vitest";
import { contentKey } from "./content-key.js";

test("is a SHA-256 in hex", () => {
  expect(contentKey("corpus", 1)).toMatch(/^[0-9a-f]{64}$/);
});

test("ignores the order of properties, and undefined ones", () => {
  const entries = fc.uniqueArray(fc.tuple(fc.stringMatching(/^[a-z]{1,4}$/), fc.integer()), { selector: ([k]) => k });
  fc.assert(
    fc.property(entries, (pairs) => {
      const reversed = { ...Object.fromEntries(pairs.toReversed()), absent: undefined };
      expect(contentKey([reversed])).toBe(contentKey([Object.fromEntries(pairs)]));
    }),
    { seed: 1 },
  );
});

test("takes a view by its own elements", () => {
  const shared = new Float32Array(new SharedArrayBuffer(16));
  shared.set([9, 1, 2, 9]);
  expect(contentKey(shared.subarray(1, 3))).toBe(contentKey(Float32Array.of(1, 2)));
});

test("tells look-alikes apart", () => {
  const scalars = [1, "1", 1n, null, "null", undefined, Number.NaN, true, ""];
  const nestings = [[], {}, ["ab", "c"], ["a", "bc"], [["a"], "b"], [["a", "b"]], { a: "b" }, new Map([["a", "b"]])];
  const arrays = [Int32Array.of(0), Float32Array.of(0), Float32Array.of(1), new Uint8Array(4), [0], new Set([0])];
  const values = [...scalars, ...nestings, ...arrays];
  expect(new Set(values.map((value) => contentKey(value))).size).toBe(values.length);
});

test.each([() => 1, new Date(0), new URL("file:///a")])("refuses what it cannot see into: %s", (value) => {
  expect(() => contentKey({ value })).toThrow(expect.objectContaining({ code: "value-unsupported" }));
});
