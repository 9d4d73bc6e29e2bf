import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { align, loadGlossary } from "../src/index.js";
import { clusterTerms, examplesOf, openReview } from "../src/review.js";
import { corpora, firsts, scratch } from "./sample.js";

// Each was saved from four documents of the sample by the release that brought its format, and is never written again.
const FIXTURES = join(import.meta.dirname, "fixtures");
const DECISIONS = [
  { source: "queen", target: "reine", status: "accepted" },
  { source: "worker", target: "reine", status: "rejected" },
  { source: "waggle dance", target: "danse frétillante", status: "accepted" },
];

test.each(readdirSync(FIXTURES))(
  "%s opens whole, answers, takes decisions, and keeps them when aligned again",
  async (name) => {
    const path = join(scratch(), name);
    copyFileSync(join(FIXTURES, name), path);
    const { glossary } = loadGlossary(path);
    expect(glossary).toHaveLength(21);
    expect(glossary[0]).toMatchObject({ source: "queen", translations: [{ target: "reine", status: "accepted" }] });

    const review = openReview(path);
    expect(review.decisions()).toEqual(DECISIONS);
    expect(firsts(review.translate(["royal jelly", "waggle dance"], { explain: true }))).toEqual([
      "gelée royale",
      "danse frétillante",
    ]);
    expect(firsts(review.translate(["sirop de sucre"], { reverse: true }))).toEqual(["sugar syrup"]);
    expect(examplesOf(review.model, "target", "gelée royale", 1)).toMatchObject([{ match: "gelée royale" }]);
    expect(clusterTerms(review.model, { size: 10 }).points).toHaveLength(20);

    const added = { source: "hive", target: "ruche", status: "accepted" };
    review.decide([added]);
    review.close();
    expect((await align({ ...corpora, limit: 5, model: path })).model.decisions).toEqual([...DECISIONS, added]);
  },
);
