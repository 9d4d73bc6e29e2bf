import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { BIN, ENV, expectRefusal, folder, phrasalign, SAMPLE } from "./phrasalign.js";

const [en, fr] = [join(SAMPLE, "en"), join(SAMPLE, "fr")];

test("trains on two corpora, and `query` then translates a phrase that neither has", () => {
  const known = ["--dictionary", join(SAMPLE, "en-fr.tsv"), "--prior", "none"];
  const run = phrasalign(["train", en, fr, ...known, "--steps", "2", "--model", "two.db", "--curve", "curve.tsv"]);
  expect(run).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("back end") });
  expect(readFileSync(join(folder, "curve.tsv"), "utf8")).toMatch(
    /^step\ttokens\ttraining\tvalidation\n1\t.*\n2\t.*\n$/,
  );
  expect(phrasalign(["query", "two.db", "winter wax queen"]).stdout).toMatch(/^winter wax queen\t\p{L}/mu);
});

test("a killed training resumes, and its vectors then serve `synonyms`", async () => {
  const options = ["--method", "cnn", "--steps", "20", "--cache", "killed"];
  const child = spawn(process.execPath, [BIN, "train", en, ...options], { cwd: folder, env: ENV, stdio: "ignore" });
  const ended = once(child, "exit");
  const hasCheckpoint = (): boolean =>
    existsSync(cache) && readFileSync(cache).includes('["checkpoint"') && !existsSync(`${cache}-journal`);
  const cache = join(folder, "killed", "stages-2.sqlite");
  while (child.exitCode === null && !hasCheckpoint()) await setTimeout(20);
  child.kill("SIGKILL");
  await ended;

  const resumed = phrasalign(["train", en, ...options]);
  expect(resumed.stderr).toMatch(/The training resumes after step \d+/);
  expect(resumed.stdout.trim().split("\n")).toHaveLength(11);
  const { stdout, stderr } = phrasalign(["synonyms", en, "hive", ...options]);
  expect(stderr).toContain("Training the cnn encoder: cached");
  expect(stdout).toMatch(/^hive\t\w/m);
});

test("refuses options that do not fit", () => {
  expectRefusal(phrasalign(["train", en, "--method", "fused"]), '"fused" is no encoder to train');
  expectRefusal(phrasalign(["train", en, "--target-lang", "fr"]), "--target-lang needs a target corpus");
  expectRefusal(phrasalign(["train", en, "--model", "a.db", "--curve", "a.db"]), "Give each its own file");
  expectRefusal(phrasalign(["align", en, fr, "--steps", "5"]), "fused has no use for the steps option");
  expectRefusal(phrasalign(["synonyms", en, "hive", "--method", "ca"]), "ca needs two languages");
});
