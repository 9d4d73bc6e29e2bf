import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, folder, phrasalign, SAMPLE, save } from "./phrasalign.js";

const EN = join(SAMPLE, "en");
const rowsOf = (tsv: string): string[][] =>
  tsv
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));

test("lists the best terms first, the term in the first column", () => {
  const { status, stdout, stderr } = phrasalign([
    "extract",
    join(SAMPLE, "fr"),
    "--top",
    "20",
    "--prior",
    "none",
    "-q",
  ]);
  const [header, ...rows] = rowsOf(stdout);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(header).toEqual(["term", "frequency", "termhood", "pos", "variants", "acronym"]);
  expect(rows).toHaveLength(20);
  expect(rows.map(([term]) => term)).toContain("gelée royale");
  const termhoods = rows.map((row) => Number(row[2]));
  expect(termhoods).toEqual(termhoods.toSorted((a, b) => b - a));
});

test("--max-words shortens the terms, and --general lowers what is common there", () => {
  const news = save("news.txt", "The colony is far away. They left the colony. It was a colony of the crown.");
  const termsOf = (...args: string[]): string[] =>
    rowsOf(
      phrasalign(["extract", EN, "--lang", "en", "--top", "all", "--max-words", "1", "--prior", "none", ...args])
        .stdout,
    ).map(([term]) => term);
  const plain = termsOf();
  expect(plain.filter((term) => term.includes(" "))).toEqual([]);
  expect(termsOf("--general", news).indexOf("colony")).toBeGreaterThan(plain.indexOf("colony"));
});

test("a term that looks like a formula stays text in a spreadsheet", () => {
  const corpus = save("cell.conllu", '1\t=sum("ab",1)\t_\tNOUN\t_\t_\t_\t_\t_\t_\n');
  expect(phrasalign(["extract", corpus, "--lang", "en", "--prior", "none", "--out", "terms.csv"]).status).toBe(0);
  expect(readFileSync(join(folder, "terms.csv"), "utf8")).toMatch(/^\ufeffterm,.*\r\n"'=sum\(""ab"",1\)",1,/);
});

test("refuses what cannot work, in one line", () => {
  expectRefusal(phrasalign(["extract", EN, "--out", "terms.tbx"]), "Use .tsv, .csv or .jsonl");
  expectRefusal(phrasalign(["extract", save("own.txt", "bees"), "--out", "own.txt"]), "would overwrite the corpus");
  expectRefusal(phrasalign(["extract", save("cut.pdf", "%PDF-1.4"), "-q"]), "damaged or not PDF");
});

test("--exclude takes a list or a glossary, for align too, and --min-termhood drops the unlikely", () => {
  const firsts = (...args: string[]): string[] =>
    rowsOf(phrasalign([...args, "--prior", "none"]).stdout).map(([term]) => term);
  const [list, glossary] = [save("known.txt", "Hives\r\n"), save("known.csv", "fr,en\nruche,hive\n")];
  const all = firsts("extract", EN, "--min-termhood", "0.3", "--exclude", save("empty.txt", ""));
  expect(all).toContain("hive");
  expect(all).not.toContain("year");
  for (const file of [list, glossary]) {
    expect(firsts("extract", EN, "--min-termhood", "0.3", "--exclude", file)).toEqual(
      all.filter((term) => term !== "hive"),
    );
  }
  const sources = firsts("align", EN, join(SAMPLE, "fr"), "--limit", "50", "--exclude", list);
  expect(sources.filter((term) => ["hive", "nectar"].includes(term))).toEqual(["nectar"]);
  expectRefusal(phrasalign(["extract", EN, "--exclude", list, "--out", list]), "would overwrite the excluded terms");
});
