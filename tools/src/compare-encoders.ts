// Compares the phrase encoders and their objectives, and prints Markdown tables, each row as soon as it is known.
//   node tools/compare-encoders.js [gains] [thesis] [english] [synonyms] [encoders] [contextual] [characters] [fused] [--steps 200] [--cache FOLDER] [--threads N]
// With no name it prints them all. --steps is the training of `encoders`, `contextual` and `characters`; the rest take the default.
// --thesis-steps is the training of `thesis`, which prints a row after every 2,000 steps.
// --english-vectors FILE puts pretrained word vectors in the place of Europarl's, for English alone.
import { parseArgs } from "node:util";
import { type AlignOptions, align, type EncoderOptions, type Model } from "@phrasalign/aligner";
import { type AlignmentReport, compareRuns } from "@phrasalign/evaluator";
import { rowOf, setThreads } from "@phrasalign/numeric";
import { readGold, termsOf } from "./accuracy/gold-lists.js";
import { CACHE } from "./cache-folder.js";
import { choose } from "./choose.js";
import { byCharacters } from "./compare-encoders/characters.js";
import { bilingual, monolingual, NO_GENERAL_DATA } from "./compare-encoders/corpora.js";
import { writeGeneralVectors } from "./compare-encoders/general-vectors.js";
import {
  type AnswerFilter,
  cosine,
  coveredPairs,
  scoreAlignment,
  scoreRanking,
  scoreSimilarity,
  scoreSynonyms,
} from "./compare-encoders/measures.js";
import { alignWith, learnWith, phraseVectorsOf, rankingOf } from "./compare-encoders/models.js";
import { trainInParts } from "./compare-encoders/train-in-parts.js";
import { labelledPairs } from "./labelled-terms.js";
import { percent, printHeading, printRow as row } from "./table.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: "string", default: "200" },
    "thesis-steps": { type: "string", default: "16000" },
    cache: { type: "string", default: CACHE },
    threads: { type: "string" },
    "english-vectors": { type: "string" },
  },
});
const running = { cache: values.cache, threads: values.threads ? Number(values.threads) : undefined };
if (running.threads) setThreads(running.threads);
const steps = Number(values.steps);
const [phrases, synonyms] = [await readGold("wind-phrases.en-fr"), await readGold("wind-synonyms.en-en")];
const labelled = labelledPairs("fr");
const hidden = termsOf([...phrases, ...labelled]);
const [french, english] = [
  { ...(await bilingual("fr", hidden)), ...running },
  { ...monolingual("en", values["english-vectors"]), ...running },
];

let englishSum: Promise<{ summed: Model; similarities: ReturnType<typeof coveredPairs>[] }> | undefined;
/** The sum of the English vectors, and the similarity pairs that they cover. Only some tables need them. */
function englishBaseline() {
  englishSum ??= learnWith({ ...english, method: "sum" }, {}).then((summed) => ({
    summed,
    similarities: ["semeval2017.en", "bird.en"].map((name) => coveredPairs(name, summed)),
  }));
  return englishSum;
}

function header(...cells: string[]): void {
  console.log();
  printHeading(...cells);
}

const BILINGUAL = ["Phrases", "p2q", "Labelled"];
async function bilingualCells(model: Model) {
  const [{ all, groups }, terms] = [await scoreAlignment(model, phrases), await scoreAlignment(model, labelled)];
  return [all.map, groups.p2q.map, terms.all.map].map(percent);
}

const MONOLINGUAL = ["Synonyms", "SemEval", "BiRD"];
async function monolingualCells(model: Model) {
  const cells = [(await scoreSynonyms(model, synonyms)).all.map];
  for (const set of (await englishBaseline()).similarities) cells.push(await scoreSimilarity(model, set));
  return cells.map(percent);
}

async function bothCells(options: Partial<AlignOptions & EncoderOptions>) {
  const two = await alignWith({ ...french, ...options }, { hidden });
  const one = await learnWith({ ...english, ...options }, {});
  return [...(await bilingualCells(two)), ...(await monolingualCells(one))];
}

/** A run's gain over the baseline, with its 95% interval. */
function gain(run: AlignmentReport, baseline: AlignmentReport) {
  const { difference, interval } = compareRuns(baseline.terms, run.terms);
  return `${percent(difference)} (${percent(interval.low)} to ${percent(interval.high)})`;
}

const ROW_STEPS = 2000;

const TABLES = {
  async gains() {
    header("English to French", ...BILINGUAL, "Gain on phrases");
    const { model: mean } = await align({ ...french, method: "mean", terms: [] });
    const baseline = await scoreAlignment(mean, phrases);
    const twoRow = async (name: string, model: Model) =>
      row(name, ...(await bilingualCells(model)), gain(await scoreAlignment(model, phrases), baseline));
    row("`mean`", ...(await bilingualCells(mean)), "");
    for (const seed of [1, 2, 3])
      await twoRow(`\`stf-rnn\`, seed ${seed}`, await alignWith({ ...french, method: "stf-rnn" }, { seed, hidden }));
    await twoRow("`stf-rnn`, no term held out", (await align({ ...french, method: "stf-rnn", terms: [] })).model);
  },

  /** STF-RNN as published, with strong general vectors, beside the mean of the same vectors. */
  async thesis() {
    const options = { ...french, ...(await writeGeneralVectors(french, values.cache)), retrieval: "nearest" } as const;
    header("English to French", "Epochs", "Validation loss", ...BILINGUAL, "Gain on phrases");
    const { model: mean } = await align({ ...options, method: "mean", terms: [] });
    const baseline = await scoreAlignment(mean, phrases);
    row("`mean`", "", "", ...(await bilingualCells(mean)), "");
    const last = Number(values["thesis-steps"]);
    const stops = Array.from({ length: Math.ceil(last / ROW_STEPS) + 1 }, (_, at) =>
      Math.min(at * ROW_STEPS || 1, last),
    );
    for await (const { step, epochs, validation, model } of trainInParts(options, stops)) {
      const cells = [...(await bilingualCells(model)), gain(await scoreAlignment(model, phrases), baseline)];
      row(`\`stf-rnn\`, step ${step}`, epochs.toFixed(2), validation.toFixed(2), ...cells);
    }
  },

  async english() {
    const { summed, similarities } = await englishBaseline();
    header("English", ...MONOLINGUAL, "Gain on synonyms");
    row("`mean`", ...(await monolingualCells(summed)), "");
    for (const seed of [1, 2, 3]) {
      const model = await learnWith({ ...english, method: "tf-rnn" }, { seed });
      const gained = gain(await scoreSynonyms(model, synonyms), await scoreSynonyms(summed, synonyms));
      row(`\`tf-rnn\`, seed ${seed}`, ...(await monolingualCells(model)), gained);
    }
    console.log();
    for (const { name, pairs, all } of similarities)
      console.log(`${name}: ${pairs.length} of ${all} pairs are covered.`);
  },

  /** Looks for what keeps the synonyms down, by leaving out answers of one kind. */
  async synonyms() {
    header("Answers that count", "`mean`", "`tf-rnn`, seed 1", "Seed 2", "Seed 3");
    const models = [(await englishBaseline()).summed];
    for (const seed of [1, 2, 3]) models.push(await learnWith({ ...english, method: "tf-rnn" }, { seed }));
    const holds = (all: readonly number[], some: readonly number[]) => some.every((word) => all.includes(word));
    const filters: Record<string, AnswerFilter> = {
      "The best 8,923 candidates, as many as published": (_term, _answer, place) => place < 8923,
      "Not the term with words added or dropped": (term, answer) => !holds(term, answer) && !holds(answer, term),
      "Other words, and as many": (term, answer) => term.length === answer.length && !holds(term, answer),
    };
    for (const [name, keep] of Object.entries(filters)) {
      const cells = [];
      for (const model of models) cells.push(percent((await scoreSynonyms(model, synonyms, keep)).all.map));
      row(name, ...cells);
    }
  },

  async encoders() {
    header("Encoder", "Objective", "Synthetic", ...BILINGUAL, ...MONOLINGUAL);
    for (const method of ["sum", "concatenation"]) row(`\`${method}\``, "", "", ...(await bothCells({ method })));
    const runs = [
      ...(["phrases", "words", "none"] as const).map((synthetic) => ["stf-rnn", "wrapped", synthetic] as const),
      ["tf-rnn", "wrapped", "none"] as const,
      ...(["context", "plain", "siamese"] as const).map((objective) => ["stf-rnn", objective, "phrases"] as const),
      ...["tf-rnn", "cnn", "recurrent", "lstm", "gru", "transformer"].map(
        (method) => [method, "wrapped", "phrases"] as const,
      ),
    ];
    for (const [method, objective, synthetic] of runs)
      row(`\`${method}\``, objective, synthetic, ...(await bothCells({ method, objective, synthetic, steps })));
  },

  async contextual() {
    header("With `--contextual`", ...BILINGUAL, ...MONOLINGUAL);
    const options = { contextual: "small", general: undefined, ...NO_GENERAL_DATA };
    for (const method of ["mean", "reduce", "ends"]) row(`\`${method}\``, ...(await bothCells({ ...options, method })));
    row("`stf-rnn`", ...(await bothCells({ ...options, method: "stf-rnn", steps })));
  },

  async characters() {
    header("English to Chinese", "Input", "Office terms", "Labelled");
    const lists = [await readGold("office-terms.en-zh"), labelledPairs("zh")];
    const asked = termsOf(lists.flat());
    const chinese = { ...(await bilingual("zh", asked)), ...running };
    for (const options of [{ method: "sum" }, { method: "stf-rnn", steps }]) {
      for (const [input, change] of Object.entries({ words: undefined, characters: byCharacters })) {
        const model = await alignWith({ ...chinese, ...options }, { hidden: asked, change });
        const [office, terms] = [await scoreAlignment(model, lists[0]), await scoreAlignment(model, lists[1])];
        row(`\`${options.method}\``, input, percent(office.all.map), percent(terms.all.map));
      }
    }
  },

  /** Re-ranks the answers of `fused` by their log probability, plus a weight times the encoder's cosine. */
  async fused() {
    header("Weight of the cosine", "Phrases", "Labelled");
    const encoder = await alignWith({ ...french, method: "stf-rnn" }, { hidden });
    const { terms, targets } = await phraseVectorsOf(encoder, hidden);
    const places = new Map(encoder.target.candidates.map(({ text }, at) => [text, at]));
    const { model } = await align({ ...french, sourceGeneral: undefined, targetGeneral: undefined, terms: [] });
    const answers = (await rankingOf(model, hidden)).map(({ source, target, score }) => {
      const place = places.get(target);
      const closeness = place === undefined ? 0 : cosine(terms.get(source), rowOf(targets, place));
      return { source, target, scoreAt: (weight: number) => Math.log(score + 1e-9) + weight * closeness };
    });
    for (const weight of [0, 1, 2, 4, 8]) {
      const ranking = answers.toSorted((a, b) => b.scoreAt(weight) - a.scoreAt(weight));
      row(weight, ...[phrases, labelled].map((gold) => percent(scoreRanking(gold, ranking, "fr").all.map)));
    }
  },
};

for (const name of choose("table", positionals, TABLES)) await TABLES[name]();
