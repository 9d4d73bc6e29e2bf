// Trains a tagger and lemmatiser on Universal Dependencies treebanks.
//   node tools/train-tagger.js LANGUAGE OUT FILE...        any language, from CoNLL-U files and word lists, plain or gzipped
//   node tools/train-tagger.js [--word-lists FOLDER] [--only it,nl]   the weights that ship, from the public data
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { languageCode } from "@phrasalign/corpus-prep";
import {
  encodeGrammar,
  encodeTagger,
  loadLanguage,
  packWordList,
  shippedTagger,
  type TreebankSentence,
  trainGrammar,
  trainTagger,
} from "@phrasalign/corpus-prep/tagger";
import { createRandom } from "@phrasalign/numeric";
import { readTreebank, splitTreebanks, TREEBANKS } from "./treebanks.js";
import { isWordList, readWordList } from "./word-lists.js";

function write(path: string, bytes: Buffer): void {
  writeFileSync(path, bytes);
  console.error(`${path}: ${Math.round(bytes.length / 1024)} KiB`);
}

function train(language: string, out: string, treebanks: TreebankSentence[][], wordLists: string[]): void {
  const wordList = wordLists.length > 0 ? packWordList(wordLists.flatMap(readWordList)) : undefined;
  write(out, encodeTagger(trainTagger(languageCode(language), treebanks, createRandom(1), wordList)));
  const { hasGrammar, lower } = loadLanguage(languageCode(language));
  if (!hasGrammar) return;
  write(
    `${out.replace(/\.tagger$/, "")}.grammar`,
    encodeGrammar(trainGrammar(treebanks.flat(), lower, createRandom(1))),
  );
}

function trainShipped(codes: string[] | undefined, folder: string | undefined): void {
  for (const [code, sources] of Object.entries(TREEBANKS)) {
    if (codes && !codes.includes(code)) continue;
    if (sources.wordLists && !folder) {
      console.error(`${code}: left as it is. It needs --word-lists, as docs/contributing.md says.`);
      continue;
    }
    const wordLists = (sources.wordLists ?? []).map((name) => join(folder ?? "", name));
    train(code, fileURLToPath(shippedTagger(code)), splitTreebanks(sources).training, wordLists);
  }
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { "word-lists": { type: "string" }, only: { type: "string" } },
  });
  const [language, out, ...paths] = positionals;
  if (language === undefined) {
    trainShipped(values.only?.split(","), values["word-lists"]);
  } else if (paths.length > 0) {
    train(language, out, paths.filter((path) => !isWordList(path)).map(readTreebank), paths.filter(isWordList));
  } else {
    console.error("Usage: node tools/train-tagger.js LANGUAGE OUT TREEBANK... [WORD_LIST.json...]");
    process.exitCode = 2;
  }
} catch (error) {
  if (!(error instanceof Error && "code" in error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
