// Trains the ranker of word pairs on public dictionaries: node tools/train-rankers/words.js [--ablate]
import {
  induceLexicon,
  labelsOf,
  layGroundwork,
  lessonsOf,
  lookUpDictionary,
  planSides,
  StageRunner,
  shippedRanker,
} from "@phrasalign/aligner/training";
import { createRandom } from "@phrasalign/numeric";
import { fitRanker, printAblation, saveRanker } from "./fit.js";
import { corporaOf, dictionaryOf, swapped, withoutGold } from "./lessons.js";

/** Corpora of each size, with the shares of the dictionary that a user may have. */
const RUNS = [
  { language: "fr", shares: [0, 1] },
  { language: "es", shares: [0, 0.1] },
  { language: "de", shares: [0, 1] },
  { language: "zh", shares: [0, 1] },
  { language: "de", reversed: true, shares: [0.3] },
  { language: "zh", reversed: true, shares: [0.3] },
  { language: "es", files: ["file-1.txt", "file-10.txt"], shares: [0, 1] },
  { language: "fr", files: ["file-10.txt", "file-10.txt"], shares: [0, 0.3, 1] },
  { language: "es", files: ["file-15.txt", "file-14.txt"], reversed: true, shares: [0, 1] },
  { language: "de", files: ["file-30.txt", "file-12.txt"], shares: [0, 1] },
];
const LISTS_PER_RUN = 1500;

const random = createRandom(1);
const lists = [];
for (const run of RUNS) {
  const whole = withoutGold(await dictionaryOf(run.language));
  const dictionary = run.reversed ? swapped(whole) : whole;
  const options = corporaOf(run);
  const runner = new StageRunner(options);
  const { sides } = await planSides(options, runner, () => {});
  const [source, target] = await Promise.all(sides.map(({ evidence }) => evidence.get()));
  await runner.close();
  const entries = lookUpDictionary(dictionary, source.vocabulary, target.vocabulary);
  const labels = labelsOf(entries, source.vectors.rows, target.vectors.rows);
  for (const share of run.shares) {
    for (const prior of [{}, { prior: undefined }]) {
      const given = dictionary.filter(() => random() < share);
      const evidence = [source, target].map((side) => ({ ...side, ...prior }));
      const groundwork = layGroundwork({ source: source.vocabulary, target: target.vocabulary, dictionary: given });
      const { pairs } = induceLexicon(evidence, groundwork, { ranker: shippedRanker("words"), seed: 1 });
      const lessons = lessonsOf(pairs.shortlist, labels, source.vocabulary.frequencies);
      const total = lessons.reduce((sum, { weight }) => sum + weight, 0);
      for (const { row, start, end, right, weight } of lessons.filter(
        ({ weight }) => random() < (weight * LISTS_PER_RUN) / total,
      )) {
        const features = new Map(Array.from(pairs.features, ([name, values]) => [name, values.slice(start, end)]));
        lists.push({ term: source.vocabulary.lemmas[row], features, rows: end - start, right, weight });
      }
    }
  }
  console.error(`${options.source} → ${options.target}: ${lists.length} lists`);
}
const training = { units: 31, steps: 8000, rate: 0.01, pull: 3, seed: 1 };
saveRanker("words", fitRanker(lists, training));
if (process.argv.includes("--ablate")) printAblation(lists, { ...training, steps: 1500 });
