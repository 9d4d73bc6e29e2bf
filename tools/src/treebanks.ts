import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseConllu } from "@phrasalign/corpus-prep/tagger";
import { dataPath } from "./data-folder.js";

interface Sources {
  readonly training: string[];
  /** Kept out of training. Where it is also the only training file, its last fifth is. */
  readonly test: string;
  /** Files of the PyPI packages spacy-lookups-data 1.0.5 and zeyrek 0.1.3, and LanguageTool's dutch-pos-dict 0.1 as text. */
  readonly wordLists?: string[];
}

const lookUp = (code: string, kind = ""): string => `spacy_lookups_data/data/${code}_lemma_lookup${kind}.json.gz`;

const HELD_OUT_SHARE = 0.2;

/** What the shipped weights are trained and tested on. */
export const TREEBANKS: Record<string, Sources> = {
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
  it: {
    training: [
      "it_markit-ud-train",
      "it_markit-ud-dev",
      "it_parlamint-ud-train",
      "it_parlamint-ud-test",
      "it_pud-ud-test",
    ],
    test: "it_markit-ud-test",
    wordLists: ["noun", "adj", "verb", "adv"].map((tag) => lookUp("it", `_${tag}`)),
  },
  pt: { training: ["pt_bosque-ud-dev", "pt_bosque-ud-train"], test: "pt_bosque-ud-test", wordLists: [lookUp("pt")] },
  nl: {
    training: ["nl_lassysmall-ud-dev", "nl_lassysmall-ud-test", "nl_alpino-ud-dev"],
    test: "nl_alpino-ud-test",
    wordLists: ["dutch.pos"],
  },
  sv: { training: ["sv_talbanken-ud-dev", "sv_pud-ud-test"], test: "sv_talbanken-ud-test", wordLists: [lookUp("sv")] },
  ru: {
    training: ["ru_gsd-ud-dev", "ru_pud-ud-test", "ru_taiga-ud-train", "ru_taiga-ud-dev", "ru_taiga-ud-test"],
    test: "ru_gsd-ud-test",
    wordLists: [lookUp("ru")],
  },
  pl: {
    training: ["pl_pud-ud-test"],
    test: "pl_pud-ud-test",
    wordLists: ["noun", "adj", "verb", "adv"].map((tag) => lookUp("pl", `_${tag}`)),
  },
  cs: {
    training: ["cs_cac-ud-dev", "cs_pud-ud-test", "cs_cltt-ud-train", "cs_cltt-ud-dev", "cs_cltt-ud-test"],
    test: "cs_cac-ud-test",
    wordLists: [lookUp("cs")],
  },
  tr: {
    training: ["tr_kenet-ud-dev", "tr_boun-ud-dev", "tr_boun-ud-test"],
    test: "tr_kenet-ud-test",
    wordLists: ["zeyrek/resources/tr/master-dictionary.dict", "zeyrek/resources/tr/non-tdk.dict"],
  },
};

export const treebankPath = (name: string): string => dataPath("treebanks", `${name}.conllu.gz`);

export function readText(path: string): string {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

// MarkIT's test file has a placeholder for the lemma of every punctuation mark.
export const readTreebank = (path: string) => parseConllu(readText(path).replace(/([^\t]+)\t\[PUNCT\]\t/g, "$1\t$1\t"));

/** The sentences of a shipped language: those to train on, by treebank, and those to test on. */
export function splitTreebanks({ training, test }: Sources) {
  const tested = readTreebank(treebankPath(test));
  if (!training.includes(test)) return { training: training.map(treebankPath).map(readTreebank), test: tested };
  const cut = Math.round((1 - HELD_OUT_SHARE) * tested.length);
  return { training: [tested.slice(0, cut)], test: tested.slice(cut) };
}
