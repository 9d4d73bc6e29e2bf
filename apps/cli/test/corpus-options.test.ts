import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeTagger, parseConllu, trainTagger } from "@phrasalign/corpus-prep/tagger";
import { expect, test } from "vitest";
import { folder, phrasalign, SAMPLE, save } from "./phrasalign.js";

function run(line: string): { stdout: string; stderr: string } {
  const { status, stdout, stderr } = phrasalign(line.split(" "));
  expect(status, stderr).toBe(0);
  return { stdout, stderr };
}
const read = (name: string): string => readFileSync(join(folder, name), "utf8");
const column = (tsv: string, at: number): string[] =>
  tsv
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t")[at]);

save("en.txt", "The keeper inspected frames. The bees fill the hive quickly. ".repeat(8));
save("fr.txt", "Le gardien inspecte les cadres. Les abeilles remplissent la ruche rapidement. ".repeat(8));

/** Weights that take every word for a noun and for its own lemma, unlike those that ship. */
function saveTagger(language: string): void {
  const forms = read(`${language}.txt`).match(/\w+/g) ?? [];
  const rows = forms.map((form, at) => `${at + 1}\t${form}\t${form}\tNOUN\t_\t_\t_\t_\t_\t_\n`);
  const tagger = trainTagger(language, [parseConllu(rows.join(""))], () => 0.9);
  writeFileSync(join(folder, `${language}.tagger`), encodeTagger(tagger));
}
saveTagger("en");
saveTagger("fr");

test("extract lists verb phrases only with --verb-phrases, and tags by --tagger", () => {
  const terms = (options: string): string => run(`extract en.txt --lang en --prior none ${options}`).stdout;
  expect(terms("--top all")).not.toMatch(/^fill (the )?hive\t/m);
  const withVerbs = terms("--verb-phrases");
  expect(withVerbs).toMatch(/^fill (the )?hive\t/m);
  expect(withVerbs).toMatch(/^fill\t.*\tVERB\t/m);
  expect(terms("--tagger en.tagger")).toMatch(/^fill\t.*\tNOUN\t/m);
});

test("vectors and align take their lemmas from the weights that they are given", () => {
  run("vectors en.txt --lang en --tagger en.tagger --dimensions 2 --out tagged.vec");
  expect(read("tagged.vec")).toMatch(/^inspected /m);
  const sides = "--source-lang en --target-lang fr --source-tagger en.tagger --target-tagger fr.tagger";
  const dictionary = save("inflected.tsv", "inspected\tinspecte\n");
  const { stdout } = run(`align en.txt fr.txt ${sides} --method ca --dictionary ${dictionary}`);
  expect(stdout).toMatch(/^inspected\tinspecte\t/m);
});

test("align follows general data, --seed and --max-words, and its model serves query, export and cluster", () => {
  for (const [name, path] of Object.entries({
    "a.txt": "en/inside-the-colony.txt",
    "b.txt": "fr/abeille-domestique.txt",
    "known.tsv": "en-fr.tsv",
  }))
    save(name, readFileSync(join(SAMPLE, path), "utf8"));
  const align = "align a.txt b.txt --dictionary known.tsv --method mean --limit 30 --max-words 1 -q";
  const plain = run(`${align} --model small.db`).stdout;
  expect(column(plain, 1).join()).toMatch(/^[^ ]+$/);
  expect(run(`${align} --seed 2`).stdout).not.toBe(plain);
  expect(run(`${align} --source-general en.txt --target-general fr.txt`).stdout).not.toBe(plain);

  run("query small.db queen --out asked.txt --format jsonl");
  expect(JSON.parse(read("asked.txt")).source).toBe("queen");
  const scores = column(plain, 2).map(Number);
  const middle = (Math.min(...scores) + Math.max(...scores)) / 2;
  const kept = column(run(`export small.db --min-score ${middle} --format tsv`).stdout, 2).map(Number);
  expect(kept).toEqual(scores.filter((score) => score >= middle));
  const [first, second] = [1, 2].map((seed) => column(run(`cluster small.db --topics 6 --seed ${seed}`).stdout, 2));
  expect(second).not.toEqual(first);
});

test("check takes --target-lang for the target's language", () => {
  save("few.txt", "miel");
  expect(run("check en.txt few.txt --source-lang en --target-lang es").stdout).toContain("Spanish");
});

test("evaluate reads the column that --source-lang names", () => {
  save("gold.tsv", "fr\ten\nruche\thive\n");
  save("ranking.tsv", "hive\truche\n");
  expect(JSON.parse(run("evaluate gold.tsv ranking.tsv --source-lang en --json").stdout).all.map).toBe(1);
});
