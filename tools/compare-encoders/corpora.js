import { readFileSync } from "node:fs";
import { termKey } from "@phrasalign/corpus-prep";
import { readPairs } from "@phrasalign/glossary";
import { dataPath } from "../data-folder.js";

const europarl = (language) => dataPath("general", `europarl.${language}.txt.gz`);

export const goldList = (name) => readPairs(dataPath("gold", `${name}.tsv`));

/** The model-labelled terms that have a translation. */
export function labelledPairs(language) {
  const path = new URL(`../../datasets/labelled-terms/en-${language}.tsv`, import.meta.url);
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .flatMap(([source, ...targets]) => targets.map((target) => ({ source, target })));
}

export const termsOf = (pairs) => [...new Set(pairs.map(({ source }) => source))];

/** The options of `align` for English and French or Chinese. The dictionary loses every entry for a term that is `asked`. */
export async function bilingual(language, asked) {
  const key = termKey("en");
  const hidden = new Set(asked.map(key));
  const dictionary = await readPairs(dataPath("dictionaries", `en-${language}.tsv`));
  const subject = language === "zh" ? "office-help" : "wind-energy";
  return {
    source: dataPath(subject, "en"),
    target: dataPath(subject, language),
    sourceLanguage: "en",
    targetLanguage: language,
    ...(language === "fr" && { sourceGeneral: europarl("en"), targetGeneral: europarl("fr") }),
    dictionary: dictionary.filter(({ source }) => !hidden.has(key(source))),
    prior: "none",
  };
}

/** The options of `trainOneLanguage` for the wind-energy corpus. */
export const monolingual = (language, general = europarl(language)) => ({
  corpus: dataPath("wind-energy", language),
  language,
  general,
});
