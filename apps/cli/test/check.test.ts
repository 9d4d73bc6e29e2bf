import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, phrasalign, SAMPLE, save } from "./phrasalign.js";

const [EN, FR] = [join(SAMPLE, "en"), join(SAMPLE, "fr")];

test("reports languages, documents and a dictionary's coverage", () => {
  const dictionary = save("known.tsv", "honey\tmiel\nqueen\treine\nhive\truche\nsubmarine\tsous-marin\n");
  const { status, stdout, stderr } = phrasalign(["check", EN, FR, "--dictionary", dictionary]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/language +English \(en\) +French \(fr\)/);
  expect(stdout).toContain("3 of 4 (75%)");
  expect(phrasalign(["check", FR, EN, "--dictionary", dictionary]).stderr).toContain("looks reversed");
});

test("warns of a dictionary that the corpora hold nothing of", () => {
  const { status, stderr } = phrasalign(["check", EN, FR, "--dictionary", save("german.tsv", "honey\tHonig\n")]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^warning: german\.tsv: the corpora hold none of its entries\./);
});

test("names a file that cannot be read, and reports on the rest", () => {
  save("mixed/page.html", "<p>The bees fly out of the hive in the morning.");
  save("mixed/report.docx", "not a Word file");
  const { status, stdout, stderr } = phrasalign(["check", "mixed", "--source-lang", "en"]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^warning: mixed: report\.docx is left out, since it is damaged/);
  expect(stdout).toMatch(/documents used +1 HTML\n.*\nwords +10\n/);
});

test("quotes a page header, which the warning only counts", () => {
  const page = `Annual report of the apiary\n${"The bees fly out of the hive in the morning. ".repeat(25)}\n`;
  const { stdout, stderr } = phrasalign(["check", save("paged.txt", page.repeat(7)), "--source-lang", "en"]);
  expect(stderr).toBe('warning: paged.txt: page headers count once, in 1 file. "phrasalign check" shows them.\n');
  expect(stdout).toContain('Left out of paged.txt: the repeats of "Annual report of the apiary"');
});

test("refuses a dictionary without a target", () => {
  expectRefusal(phrasalign(["check", EN, "--dictionary", "known.tsv"]), "needs two corpora");
});
