// Trains the ranker of phrases on model-labelled terms: node tools/train-rankers/phrases.js [--ablate]
import { fitRanker, printAblation, saveRanker } from "./fit.js";
import { phraseLists } from "./phrase-lists.js";

const TRACKS = [
  { dictionary: false, prior: "none" },
  { dictionary: true, prior: "none" },
  { dictionary: false },
  { dictionary: true },
];
const RUNS = [
  ...["fr", "es", "de", "zh"].flatMap((language) => TRACKS.map((track) => ({ language, ...track }))),
  { language: "de", reversed: true, dictionary: true, prior: "none" },
  { language: "fr", reversed: true, dictionary: false },
  // In single files many of the terms are rare or absent.
  { language: "es", files: ["file-1.txt", "file-10.txt"], dictionary: true, prior: "none" },
  { language: "es", files: ["file-1.txt", "file-10.txt"], dictionary: false },
  { language: "es", files: ["file-1.txt", "file-10.txt"], dictionary: false, prior: "none" },
  { language: "fr", files: ["file-10.txt", "file-10.txt"], dictionary: false, prior: "none" },
  { language: "de", files: ["file-30.txt", "file-12.txt"], dictionary: false, prior: "none" },
  { language: "de", files: ["file-30.txt", "file-12.txt"], dictionary: false },
  { language: "fr", files: ["file-10.txt", "file-10.txt"], dictionary: true },
];

const lists = [];
for (const run of RUNS) lists.push(...(await phraseLists(run)).map((list) => ({ ...list, weight: 1 })));
const training = { units: 15, steps: 3000, rate: 0.01, pull: 15, seed: 1 };
saveRanker("phrases", fitRanker(lists, training));
if (process.argv.includes("--ablate")) printAblation(lists, training);
