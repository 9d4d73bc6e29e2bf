import { expect, test } from "vitest";
import { decisionsFor } from "./decision.js";

test("decisions hold when a later run names a region", () => {
  const decision = { source: "train", target: "trem", status: "accepted" } as const;
  const rows = [{ ...decision, sourceLanguage: "en", targetLanguage: "pt" }];
  expect(decisionsFor(rows, { source: "en-GB", target: "pt-BR" })).toEqual([decision]);
  expect(decisionsFor(rows, { source: "en-GB", target: "es-MX" })).toEqual([]);
  expect(decisionsFor([{ ...rows[0], targetLanguage: "pt-PT" }], { source: "en", target: "pt-BR" })).toEqual([]);
});
