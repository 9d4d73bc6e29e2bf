// Scores the pairing of translated documents. The folders hold an English manual and its translation, under the same names.
//   bench.js document-pairs SOURCE TARGET LANGUAGE
// A fifth of each side is removed, and the rest is renamed and shuffled. Manuals keep pages whose title alone is
// translated, so a pair exists if the translation, less its English, has a third as many tokens as its source.
import { hash } from "node:crypto";
import { listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import { findSegments } from "@phrasalign/parallel";
import { percent, printHeading, printRow } from "../table.js";

async function readSide(folder: string, language: string) {
  const all = await listDocuments(folder);
  const renamed = all.map((document) => ({
    ...document,
    name: hash("sha1", language + document.name),
    original: document.name,
  }));
  const kept = renamed.sort((a, b) => a.name.localeCompare(b.name)).slice(Math.round(all.length / 5));
  const corpus = await prepareCorpus(kept, language);
  const startOf = (at: number): number => corpus.sentenceStarts[corpus.documentStarts[at]];
  return {
    corpus,
    originals: new Map(kept.map(({ name, original }) => [name, original])),
    sizes: new Map(kept.map(({ original }, at) => [original, startOf(at + 1) - startOf(at)])),
  };
}

const [sourceFolder, targetFolder, language] = process.argv.slice(2);
if (!language) {
  console.error("Usage: bench.js document-pairs SOURCE TARGET LANGUAGE");
  process.exit(2);
}
const [source, target] = [await readSide(sourceFolder, "en"), await readSide(targetFolder, language)];
const { documents } = findSegments([source.corpus, target.corpus]);
const right = documents.flatMap(([ours, theirs]) =>
  source.originals.get(ours) === target.originals.get(theirs) ? [source.originals.get(ours)] : [],
);
const existing = [...source.sizes].filter(([name, size]) => 3 * (target.sizes.get(name) ?? 0) > size);
const recalled = existing.filter(([name]) => right.includes(name));
printHeading("Pairs that exist", "Found", "Right, in %", "Of those that exist, in %");
printRow(
  existing.length,
  documents.length,
  percent(right.length / documents.length),
  percent(recalled.length / existing.length),
);
