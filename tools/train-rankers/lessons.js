import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { termKey } from "@phrasalign/corpus-prep";
import { readPairs } from "@phrasalign/glossary";
import { dataPath } from "../data-folder.js";

export const CACHE = process.env.PHRASALIGN_CACHE ?? join(tmpdir(), "phrasalign-training");

const english = termKey("en");
const goldLists = await Promise.all(readdirSync(dataPath("gold")).map((name) => readPairs(dataPath("gold", name))));
const goldTerms = new Set(goldLists.flat().map(({ source }) => english(source)));

/** The gold lists are read for this alone: nothing is learned from a term that one of them asks. */
export const withoutGold = (pairs) => pairs.filter(({ source }) => !goldTerms.has(english(source)));

export const swapped = (pairs) => pairs.map(({ source, target }) => ({ source: target, target: source }));

export const dictionaryOf = (language) => readPairs(dataPath("dictionaries", `en-${language}.tsv`));

/** The options of `align` for English and another language, in either direction, on whole corpora or on one file of each. */
export function corporaOf({ language, reversed = false, files = ["", ""] }) {
  const subject = language === "zh" ? "office-help" : "wind-energy";
  const sides = ["en", language].map((code, at) => ({ code, path: dataPath(subject, code, files[at]) }));
  const [from, to] = reversed ? sides.reverse() : sides;
  return { source: from.path, target: to.path, sourceLanguage: from.code, targetLanguage: to.code, cache: CACHE };
}
