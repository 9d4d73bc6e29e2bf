import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { align, loadModel, translate } from "../src/index.js";
import { openReview } from "../src/review.js";
import { corpora, dictionary, firsts, scratch } from "./sample.js";

const original = join(scratch(), "bees.db");
beforeAll(() => align({ ...corpora, dictionary, limit: 20, cache: scratch(), model: original }));

function freshReview(...decisions) {
  const path = join(scratch(), "bees.db");
  copyFileSync(original, path);
  const review = openReview(path);
  onTestFinished(() => review.close());
  if (decisions.length > 0) review.decide(decisions.map(([source, target, status]) => ({ source, target, status })));
  return review;
}

test("a translation has the number of the term that was asked, and the same score and counts", () => {
  const [one, many] = freshReview()
    .translate(["queen", "queens"])
    .map(({ translations }) => translations[0]);
  expect([one.target, many.target]).toEqual(["reine", "reines"]);
  expect(many).toMatchObject({ score: expect.closeTo(one.score, 1), frequency: one.frequency });
  expect(many.variants ?? []).not.toContain("reines");
});

test("a rejected plural does not come back in either number", () => {
  const entries = freshReview(["queens", "reines", "rejected"]).translate(["queen", "queens"], { top: 20 });
  expect(entries.flatMap(({ translations }) => translations).filter(({ target }) => /^reines?$/.test(target))).toEqual(
    [],
  );
});

test("an accepted translation stays as it was written, and is not proposed again", () => {
  const [{ translations }] = freshReview(["queens", "reine", "accepted"]).translate(["queens"], { top: 20 });
  expect(translations[0]).toMatchObject({ target: "reine", status: "accepted" });
  expect(translations.map(({ target }) => target)).not.toContain("reines");
});

test.each([
  ["queen excluder", "grille à reine"],
  ["queen excluders", "grilles à reine"],
])("a decision on %s serves the other number, in that number", (source, target) => {
  const entries = freshReview([source, target, "accepted"]).translate(["queen excluder", "queen excluders"]);
  expect(firsts(entries)).toEqual(["grille à reine", "grilles à reine"]);
});

test("a saved model keeps its terms' genders", async () => {
  const [source, target, model] = ["en.txt", "it.txt", "model.db"].map((name) => join(scratch(), name));
  writeFileSync(source, "The window shows the file.\n\nWe close the window.");
  writeFileSync(target, "La finestra mostra il documento.\n\nNoi chiudiamo la finestra.");
  const pairs = [{ source: "window", target: "finestra" }];
  const languages = { sourceLanguage: "en", targetLanguage: "it" };
  await align({ source, target, ...languages, dictionary: pairs, prior: "none", cache: scratch(), model });
  const [{ translations }] = translate(await loadModel(model), ["windows"]);
  expect(translations[0]).toMatchObject({ target: "finestre", gender: "feminine" });
});
