import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { align, listPairs, loadGlossary } from "../src/index.js";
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

test("format 1 loses nothing to a kill during its migration, nor to a second pair", async () => {
  const path = join(scratch(), "bees.db");
  copyFileSync(join(FIXTURES, "format-1.db"), path);
  const before = loadGlossary(path);
  // The rows are asked for after the tables have been changed, and after the part has overflowed SQLite's cache.
  const script = `function* killing() { process.kill(process.pid, "SIGKILL"); }
    const contents = { pair: { source: "en", target: "de" }, parts: { large: new Uint8Array(32e6) }, glossary: killing() };
    (await import("@phrasalign/store")).writeModel(process.argv[1], contents);`;
  const { signal, status } = spawnSync(process.execPath, ["--input-type=module", "-e", script, path], {
    cwd: import.meta.dirname,
  });
  expect([signal ?? status, loadGlossary(path)]).toEqual([process.platform === "win32" ? 1 : "SIGKILL", before]);

  await align({ ...corpora, source: corpora.target, target: corpora.source, limit: 5, model: path });
  expect(listPairs(path).map(({ target }) => target)).toEqual(["fr", "en"]);
  expect(loadGlossary(path, { pair: "en-fr" })).toEqual(before);
});
