import fc from "fast-check";
import { expect, test } from "vitest";
import { TAGS } from "../text/tags.js";
import { bestTag, FEATURE_COUNT } from "./features.js";
import { bestPackedTag } from "./packed-scores.js";

test("packed sums choose the tag that plain sums do", () => {
  const exactly = (length: number) => ({ minLength: length, maxLength: length });
  const anySlots = fc.int32Array({ min: 0, max: 64 - TAGS.length, ...exactly(FEATURE_COUNT) });
  fc.assert(
    fc.property(fc.int8Array(exactly(64)), anySlots, (weights, slots) => {
      expect(bestPackedTag(new DataView(weights.buffer), slots)).toBe(bestTag(Float32Array.from(weights), slots));
    }),
    { seed: 1, numRuns: 500 },
  );
});
