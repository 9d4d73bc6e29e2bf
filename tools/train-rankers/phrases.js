// Trains the ranker of phrases on model-labelled terms: node tools/train-rankers/phrases.js
import { fitRanker, saveRanker } from "./fit.js";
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
];

const lists = [];
for (const run of RUNS) lists.push(...(await phraseLists(run)).map((list) => ({ ...list, weight: 1 })));
saveRanker("phrases", fitRanker(lists, { units: 15, steps: 3000, rate: 0.01, pull: 20, seed: 1 }));
