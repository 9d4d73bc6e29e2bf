import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, phrasalign, SAMPLE } from "./phrasalign.js";

test("a saved model gives topics with plain coordinates, translates backwards, and has nothing accepted", () => {
  phrasalign(["align", join(SAMPLE, "en"), join(SAMPLE, "fr"), "--prior", "none", "--model", "bees.db"]);
  const [heading, ...rows] = phrasalign(["cluster", "bees.db", "--topics", "3", "--size", "20"])
    .stdout.trim()
    .split("\n");
  expect(heading).toBe("topic\tlabel\tlanguage\tterm\tfrequency\tx\ty");
  expect(rows).toHaveLength(40);
  expectRefusal(phrasalign(["export", "bees.db", "--accepted"]), "no pair has been accepted");
  for (const row of rows) expect(row).toMatch(/^[1-3]\t.+\t(en|fr)\t.+\t\d+(\t[01]\.\d{4}){2}$/);
  expect(phrasalign(["query", "bees.db", "acide oxalique", "--reverse"]).stdout).toContain(
    "acide oxalique\toxalic acid",
  );
});
