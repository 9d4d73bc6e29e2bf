import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { BIN, ENV, folder, phrasalign, save } from "./phrasalign.js";

const gold = save("gold.csv", "blade;pale\nhub;moyeu\nwind vane;girouette\nwind speed;vitesse du vent\n");
const ranking = save(
  "ranking.tsv",
  "source\ttarget\tscore\nblade\tpale\t0.9\nhub\taxe\t0.6\nhub\tmoyeu\t0.5\nwind speed\tvitesses de vent\t0.8\n",
);

test("counts an unanswered term as 0", () => {
  const { all } = JSON.parse(phrasalign(["evaluate", gold, ranking, "--json"]).stdout);
  expect(all).toEqual({ terms: 4, map: 0.375, precisionAt1: 0.25, precisionAt5: 0.5, coverage: 0.75 });
});

test("--target-lang forgives inflection, and --misses lists the rest", () => {
  const { stdout } = phrasalign(["evaluate", gold, ranking, "--target-lang", "fr", "--misses"]);
  expect(stdout).toMatch(/^hub +2 +axe +moyeu\nwind vane +- +- +girouette\n\n/m);
  expect(stdout).toMatch(/^all +4 +62\.5 +50\.0 +75\.0 +75\.0$/m);
});

test("warns when the files share no term", () => {
  const run = phrasalign(["evaluate", gold, save("reversed.tsv", "pale\tblade\n")]);
  expect(run.status).toBe(0);
  expect(run.stderr).toContain("no term of gold.csv is in it");
});

test("a closed pipe is quiet", async () => {
  const child = spawn(process.execPath, [BIN, "evaluate", gold, ranking], { cwd: folder, env: ENV });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

test("compares two runs, and scores cognates apart", () => {
  const other = save("other.tsv", "hub\tmoyeu\n");
  const { comparison, interval, others } = JSON.parse(
    phrasalign(["evaluate", gold, ranking, "--against", other, "--cognates", "--json"]).stdout,
  );
  expect(comparison).toMatchObject({ difference: 0.125, wins: 1, losses: 1, pValue: 1 });
  expect(interval.low < 0.375 && interval.high > 0.375).toBe(true);
  expect(others.terms).toBe(4);
});

test("scores a whole glossary by its average precision", () => {
  // Right at ranks 1 and 4, over four gold terms: (1 + 2/4) / 4.
  expect(phrasalign(["evaluate", gold, ranking, "--task", "glossary"]).stdout).toMatch(/\n +37\.5 +50\.0 +50\.0\n$/);
});
