// A measure of word vectors that needs no gold list and has little noise on a small text: half the tokens of some
// words are respelled at random, and each such word should then have its twin as its nearest neighbour.
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { lookUpVectors, type WordVectors } from "@phrasalign/distributional";
import { confidenceInterval, evaluateSynonymy, rankByVectors } from "@phrasalign/evaluator";
import type { Pair } from "@phrasalign/glossary";
import { createRandom } from "@phrasalign/numeric";
import { dataPath } from "../../data-folder.js";

const COUNTS = { least: 30, most: 300 };

/** In Cyrillic letters, so that a twin shares no character n-gram with any English word. */
const twinOf = (word: string) =>
  word.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x61 + 0x430));

/** Writes the first `tokens` of English Europarl with twins, and returns the pairs. */
export function writeTwinText(path: string, tokens: number): Pair[] {
  const sentences: string[][] = [];
  const counts = new Map<string, number>();
  let size = 0;
  for (const line of String(gunzipSync(readFileSync(dataPath("general", "europarl.en.txt.gz")))).split("\n")) {
    if (size >= tokens) break;
    const words = line.toLowerCase().match(/[a-z]+/g) ?? [];
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    size += words.length;
    sentences.push(words);
  }
  const chosen = new Set(
    [...counts].filter(([, count]) => count >= COUNTS.least && count <= COUNTS.most).map(([word]) => word),
  );
  const random = createRandom(1);
  const respell = (word: string) => (chosen.has(word) && random() < 0.5 ? twinOf(word) : word);
  writeFileSync(path, sentences.map((words) => words.map(respell).join(" ")).join("\n"));
  return [...chosen].map((word) => ({ source: word, target: twinOf(word) }));
}

/** The mean of 1 / rank of the twin among all twins, in percent, with its 95% interval. */
export function twinScore(twins: Pair[], vectors: WordVectors): string {
  const words = twins.map(({ target }) => target);
  const candidates = { words, vectors: lookUpVectors(vectors, words) };
  const { all, terms } = evaluateSynonymy(
    twins,
    rankByVectors(
      twins.map(({ source }) => source),
      vectors,
      candidates,
    ),
  );
  const { low, high } = confidenceInterval(terms);
  return `twin MAP ${(100 * all.map).toFixed(1)} ± ${(50 * (high - low)).toFixed(1)}`;
}
