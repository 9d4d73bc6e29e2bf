import fc from "fast-check";
import { expect, test } from "vitest";
import { pagesFor } from "../wasm.js";
import { Allocator } from "./allocator.js";

test("live blocks are aligned, lie within the memory and never overlap", () => {
  const sizes = fc.oneof(fc.nat(999), fc.nat(2 ** 24));
  fc.assert(
    fc.property(fc.array(fc.tuple(sizes, fc.nat(9)), { maxLength: 200, size: "max" }), (steps) => {
      let size = 0;
      const allocator = new Allocator((bytes) => {
        size = bytes;
      });
      const live = new Map<number, [start: number, bytes: number]>();
      for (const [bytes, slot] of steps) {
        const old = live.get(slot);
        if (old) allocator.free(...old);
        live.delete(slot);
        const start = allocator.allocate(bytes);
        const overlaps = [...live.values()].some(([other, length]) => start < other + length && other < start + bytes);
        expect([start % 64, start + bytes < size, overlaps]).toEqual([0, true, false]);
        live.set(slot, [start, bytes]);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("freed blocks join to hold a larger one, and a full memory throws and stays of use", () => {
  const allocator = new Allocator(pagesFor);
  const blocks = Array.from({ length: 30 }, () => allocator.allocate(2 ** 27));
  expect(() => allocator.allocate(2 ** 30)).toThrow("4 is the limit");
  expect(() => allocator.allocate(2 ** 33)).toThrow("4 is the limit");
  for (const block of blocks) allocator.free(block, 2 ** 27);
  expect(allocator.allocate(3 * 2 ** 30)).toBe(0);
});
