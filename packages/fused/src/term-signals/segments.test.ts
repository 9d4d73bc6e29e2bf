import { expect, test } from "vitest";
import { withUsage } from "./segments.js";

const counts = (uses: number) => ({ uses, standalone: uses, segments: uses });

test("a rendering that recurs gets a probability, one seen once gets none, and the sum does not grow", () => {
  const aligned = new Map([12, 3, 1].map((uses, candidate) => [candidate, counts(uses)]));
  const matches = [0, 1, 2, 3].map((candidate) => ({ candidate }));
  const mixed = withUsage(Float32Array.of(1, 0, 0, 0), matches, { ...counts(16), aligned });
  expect([...mixed]).toEqual([expect.closeTo(0.94), expect.closeTo(0.06), 0, 0]);
});
