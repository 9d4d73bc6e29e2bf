import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Pair } from "@phrasalign/glossary";
import { ROOT } from "./root.js";

/** The model-labelled terms that have a translation. */
export function labelledPairs(language: string): Pair[] {
  return readFileSync(join(ROOT, "datasets/labelled-terms", `en-${language}.tsv`), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .flatMap(([source, ...targets]) => targets.map((target) => ({ source, target })));
}
