// Trains a tagger and lemmatiser on Universal Dependencies treebanks.
//   node tools/train-tagger.js LANGUAGE OUT TREEBANK...   any language, from CoNLL-U files, plain or gzipped
//   node tools/train-tagger.js                            the weights that ship, from the public data
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { languageCode } from "@phrasalign/corpus-prep";
import { encodeTagger, shippedTagger, trainTagger } from "@phrasalign/corpus-prep/tagger";
import { createRandom } from "@phrasalign/numeric";
import { readTreebank, TREEBANKS, treebankPath } from "./treebanks.js";

function train(language: string, out: string, paths: string[]): void {
  const bytes = encodeTagger(trainTagger(languageCode(language), paths.map(readTreebank), createRandom(1)));
  writeFileSync(out, bytes);
  console.error(`${out}: ${Math.round(bytes.length / 1024)} KiB`);
}

const [language, out, ...paths] = process.argv.slice(2);
try {
  if (language === undefined) {
    for (const [code, { training }] of Object.entries(TREEBANKS)) {
      train(code, fileURLToPath(shippedTagger(code)), training.map(treebankPath));
    }
  } else if (paths.length > 0) {
    train(language, out, paths);
  } else {
    console.error("Usage: node tools/train-tagger.js LANGUAGE OUT TREEBANK...");
    process.exitCode = 2;
  }
} catch (error) {
  if (!(error instanceof Error && "code" in error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
