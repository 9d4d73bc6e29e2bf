import { expect, test } from "vitest";
import { checkModelSize } from "./check-model-size.js";

test("the limit is on both corpora together", () => {
  const check =
    (...sizes: number[]) =>
    () =>
      checkModelSize(
        "big.db",
        sizes.map((tokens) => ({ tokens })),
      );
  expect(check(249e6, 1e6)).not.toThrow();
  expect(check(130e6, 130e6)).toThrow("big.db: a model holds 250 million words, and the corpora have 260 million.");
});
