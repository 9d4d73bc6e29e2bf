import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseConllu } from "@phrasalign/corpus-prep/tagger";
import { dataPath } from "./data-folder.js";

/** What the shipped weights are trained on, and the file that is kept out to test them. */
export const TREEBANKS = {
  en: { training: ["en_ewt-ud-dev", "en_ewt-ud-train"], test: "en_ewt-ud-test" },
  fr: {
    training: ["fr_gsd-ud-dev", "fr_sequoia-ud-train", "fr_sequoia-ud-dev", "fr_sequoia-ud-test"],
    test: "fr_gsd-ud-test",
  },
  es: {
    training: ["es_gsd-ud-dev", "es_ancora-ud-dev", "es_ancora-ud-test", "es_pud-ud-test"],
    test: "es_gsd-ud-test",
  },
  de: { training: ["de_gsd-ud-dev", "de_pud-ud-test"], test: "de_gsd-ud-test" },
};

export const treebankPath = (name: string): string => dataPath("treebanks", `${name}.conllu.gz`);

export function readTreebank(path: string) {
  const bytes = readFileSync(path);
  return parseConllu((path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString());
}
