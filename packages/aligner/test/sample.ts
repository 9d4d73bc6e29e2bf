import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SAMPLE = fileURLToPath(new URL("../../../datasets/sample/", import.meta.url));
export const corpora = { source: join(SAMPLE, "en"), target: join(SAMPLE, "fr"), prior: "none" };
export const dictionary = readFileSync(join(SAMPLE, "en-fr.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .map(([source, target]) => ({ source, target }));

export const scratch = () => mkdtempSync(join(tmpdir(), "aligner-"));
export const firsts = (glossary) => glossary.map(({ translations }) => translations[0]?.target);
