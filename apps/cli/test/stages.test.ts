import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, folder, phrasalign, SAMPLE, save } from "./phrasalign.js";

const en = save("en.vec", "man 1 0 0\nwoman 1 1 0\nking 0 0 1\nqueen 0 1 1\n");
// The same space with its axes turned.
const fr = save("fr.vec", "reine 1 0 1\nroi 1 0 0\nfemme 0 1 1\nhomme 0 1 0\n");
const json = (line: string) => JSON.parse(phrasalign([...line.split(" "), "--json"]).stdout);

test("vectors trains on one corpus, and synonyms finds the same stages in the cache", () => {
  const options = ["--lang", "en", "--dimensions", "8", "--epochs", "2"];
  phrasalign(["vectors", join(SAMPLE, "en"), ...options, "--out", "trained.vec"]);
  expect(readFileSync(join(folder, "trained.vec"), "utf8")).toMatch(/^\d+ 8\n(.*\n)*hive( \S+){8}\n/);
  const { stdout, stderr } = phrasalign(["synonyms", join(SAMPLE, "en"), "hive", ...options]);
  expect(stdout).toMatch(/^source\t.*\n(hive\t(?!hive\t).*\n){3}$/);
  expect(stderr).toContain("word vectors: cached");
});

test("map brings a word that the dictionary lacks onto its translation, as evaluate shows", () => {
  const seed = save("seed.tsv", "man\thomme\nwoman\tfemme\nking\troi\n");
  expect(phrasalign(["map", en, fr, "a.vec", "b.bin", "--dictionary", seed]).stderr).toContain("unchecked");
  expect(json(`evaluate ${save("gold.tsv", "queen\treine\n")} a.vec --target-vectors b.bin`).all.map).toBe(1);
});

test("analogies are answered and scored", () => {
  expect(phrasalign(["analogy", en, "man", "woman", "king"]).stdout).toMatch(/^queen\t0\.\d+\n$/);
  const gold = save("analogies.txt", ": family\nman woman king queen\nman woman boy girl\n");
  expect(json(`evaluate ${gold} ${en} --task analogy`).all).toMatchObject({ terms: 2, precisionAt1: 0.5 });
});

test("similarity is scored from vectors or from scores", () => {
  const gold = save("similar.csv", "a,b,score\nman,woman,3\nwoman,queen,2\nman,king,0\n");
  expect(json(`evaluate ${gold} ${en} --task similarity --vectors`).spearman).toBeCloseTo(1);
  const scores = save("scores.tsv", "man\tking\t9\nwoman\tqueen\t5\nMan\twoman\t1\n");
  expect(json(`evaluate ${gold} ${scores} --task similarity`).spearman).toBeCloseTo(-1);
});

test.each([
  ["analogy en.vec man woman boy", 'no vector for "boy"'],
  ["map en.vec fr.vec a.vec en.vec", "would overwrite the source vectors"],
  ["map en.vec fr.vec a.vec b.vec", "share no word"],
  ["synonyms en.vec", "no terms given"],
  ["evaluate en.vec en.vec --task analogy --misses", "no use for --misses"],
  ["evaluate en.vec en.vec --task similarity", "en.vec:1: no score"],
])("refuses %s", (line, words) => {
  expectRefusal(phrasalign(line.split(" ")), words);
});
