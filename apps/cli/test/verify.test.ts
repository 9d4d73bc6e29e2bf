import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, folder, phrasalign, save } from "./phrasalign.js";

const TERMS = save("terms.csv", "id,en,de,de forbidden\nA1,button,Schaltfläche,Knopf\nA2,file manager,Dateimanager,\n");
const PAIRS = [
  ["Press both buttons at the same time.", "Drücken Sie beide Knöpfe zur gleichen Zeit."],
  ["Then you can open the file manager.", "Dann können Sie den Dateimanager öffnen."],
  ["The file manager shows all of your pictures.", "Der Explorer zeigt Ihnen alle Ihre Bilder an."],
  ["It is in the button bar on the left.", "Er ist in der Schaltflächenleiste auf der linken Seite."],
];
const po = (name: string, pairs: string[][]): string =>
  save(
    name,
    [["", "Language: de\\n"], ...pairs].map(([source, target]) => `msgid "${source}"\nmsgstr "${target}"\n`).join("\n"),
  );
const columns = (tsv: string, ...names: string[]): string[] => {
  const [header, ...rows] = tsv
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) =>
    names
      .map((name) => row[header.indexOf(name)])
      .join(" ")
      .trim(),
  );
};

test("lists each faulty segment of a bilingual file, also a repeated one, and exits with 3", () => {
  const run = phrasalign(["verify", TERMS, "--memory", po("de.po", [...PAIRS, PAIRS[0], ["A button.", ""]])]);
  expect(columns(run.stdout, "file", "line", "problem", "concept", "expected", "found")).toEqual([
    "de.po 4 forbidden A1 Schaltfläche Knöpfe",
    "de.po 10 missing A2 Dateimanager",
    "de.po 16 forbidden A1 Schaltfläche Knöpfe",
  ]);
  expect(run.stderr).toContain("not checked: 1 segment");
  expect(run.stderr).toContain("Checked 5 terms in 5 segments (en → de): 3 findings.");
  expect(run.status).toBe(3);
});

test("exits with 0 for a sound translation, until forbidden terms count anywhere", () => {
  const args = [
    "verify",
    TERMS,
    "--memory",
    po("sound.po", [PAIRS[1], ["Turn it.", "Den Knopf drehen."]]),
    "--format",
    "json",
  ];
  const run = phrasalign(args);
  expect([run.status, JSON.parse(run.stdout)]).toMatchObject([0, { segments: 2, terms: 1, findings: [] }]);
  expect(phrasalign([...args, "--forbidden-anywhere", "--out", "found.json"]).status).toBe(3);
  expect(JSON.parse(readFileSync(join(folder, "found.json"), "utf8")).findings).toMatchObject([{ found: "Knopf" }]);
});

test("pairs documents and their sentences, and tells of a document with no translation", () => {
  for (const [side, code] of ["en", "de"].entries()) {
    save(`${code}/guide.${code}.txt`, PAIRS.map((pair) => pair[side]).join(" "));
  }
  save("en/other.txt", "This is the only sentence that nobody has translated for the button.");
  const run = phrasalign(["verify", TERMS, "en", "de", "--source-lang", "en", "--target-lang", "de"]);
  expect(columns(run.stdout, "file", "segment", "problem", "target")).toEqual([
    `guide.de.txt 1 forbidden ${PAIRS[0][1]}`,
    `guide.de.txt 3 missing ${PAIRS[2][1]}`,
  ]);
  expect(run.stderr).toContain("not checked: 1 segment");
});

test("writes a workbook", () => {
  expect(phrasalign(["verify", TERMS, "--memory", po("book.po", PAIRS), "--out", "found.xlsx"]).status).toBe(3);
  expect(readFileSync(join(folder, "found.xlsx"), "latin1")).toContain("xl/worksheets/sheet1.xml");
});

test.each([
  [["en"], "either as SOURCE TARGET or with --memory"],
  [["--memory", po("a.po", PAIRS), "--out", TERMS], "would overwrite the termbase"],
  [["--memory", "a.po", "--format", "tbx"], "Choose one of tsv, csv, xlsx, json"],
  [["--memory", po("empty.po", [["A button.", ""]])], "nothing was checked"],
  [["--memory", save("fr.tsv", "en\tfr\nA button.\tUn bouton.\n")], 'no terms in "fr"'],
])("refuses %j", (args, words) => {
  expectRefusal(phrasalign(["verify", TERMS, ...args]), words);
});

test("a model's accepted pairs are its termbase", () => {
  copyFileSync(new URL("../../../packages/aligner/test/fixtures/format-1.db", import.meta.url), join(folder, "m.db"));
  const [term, translation] = phrasalign(["export", "m.db", "--accepted", "--format", "deepl"]).stdout.split(/[\t\n]/);
  const memory = save("m.tsv", `source\ttarget\nSee ${term}.\tVoir ${translation}.\nSee ${term}.\tVoir cela.\n`);
  const run = phrasalign(["verify", "m.db", "--memory", memory]);
  expect(columns(run.stdout, "line", "problem", "term")).toEqual([`3 missing ${term}`]);
});
