import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { forward, inputOf, signalOf, toProbabilities, trainNetwork } from "@phrasalign/aligner/training";
import { createMatrix, createRandom } from "@phrasalign/numeric";

/** Each feature's shift and scale over all lists. A list is `{ features, rows, right, weight }`. */
function scalesOf(lists) {
  const rows = lists.reduce((sum, list) => sum + list.rows, 0);
  return Array.from(new Set(lists.flatMap(({ features }) => [...features.keys()])), (name) => {
    let [sum, squares] = [0, 0];
    for (const { features } of lists) {
      for (const value of features.get(name) ?? []) {
        sum += value;
        squares += value * value;
      }
    }
    const mean = sum / rows;
    return { name, mean, scale: 1 / (Math.sqrt(Math.max(0, squares / rows - mean * mean)) + 0.01) };
  });
}

/** Trains a new ranker with `units` hidden units on lists of named features. */
export function fitRanker(lists, { units, ...training }) {
  const features = scalesOf(lists);
  const random = createRandom(training.seed);
  const input = createMatrix(features.length + 1, units + 1);
  input.data.set(input.data.map((_, at) => (at % input.columns ? (random() - 0.5) / Math.sqrt(features.length) : 0)));
  input.data[features.length * input.columns] = -5;
  const examples = lists.map((list) => ({ ...list, features: inputOf({ features }, list.features, list.rows) }));
  return { features, network: trainNetwork({ input, output: new Float32Array(units + 1) }, examples, training) };
}

export function saveRanker(name, { features, network }) {
  const stored = { features, input: [...network.input.data], output: [...network.output] };
  const text = JSON.stringify(stored, (_, value) => (typeof value === "number" ? Number(value.toPrecision(4)) : value));
  writeFileSync(new URL(`../../packages/aligner/weights/${name}.json`, import.meta.url), `${text}\n`);
}

/** The mean reciprocal rank in percent, over the lists that have a right answer, and the log loss over all lists. */
function qualityOf(ranker, lists) {
  let [ranks, answerable, loss] = [0, 0, 0];
  for (const { features, rows, right } of lists) {
    const chances = toProbabilities(forward(ranker.network, inputOf(ranker, features, rows)).scores);
    const hits = right.map((row) => chances[row]);
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    loss -= Math.log(1e-6 + (right.length ? sum(hits) : Math.max(0, 1 - sum(chances))));
    if (right.length === 0) continue;
    ranks += 1 / (1 + chances.filter((chance) => chance > Math.max(...hits)).length);
    answerable++;
  }
  return { rank: (100 * ranks) / answerable, loss: loss / lists.length };
}

/** Prints how much worse a ranker that is trained without each signal does, on terms that it has not seen. */
export function printAblation(lists, training) {
  const [lessons, test] = [lists.filter((list) => !isHeldOut(list)), lists.filter(isHeldOut)];
  const without = (signal) => {
    const blind = lessons.map((list) => ({
      ...list,
      features: new Map([...list.features].filter(([name]) => signalOf(name) !== signal)),
    }));
    return qualityOf(fitRanker(blind, training), test);
  };
  const whole = without();
  console.log(`all signals\t${whole.rank.toFixed(1)}\tloss ${whole.loss.toFixed(3)}`);
  for (const signal of new Set(lists.flatMap(({ features }) => [...features.keys()].map(signalOf)))) {
    const { rank, loss } = without(signal);
    console.log(`${signal}\t${(whole.rank - rank).toFixed(1)}\tloss ${(loss - whole.loss).toFixed(3)}`);
  }
}

/** Puts a third of all terms aside, the same ones in every run. */
const isHeldOut = ({ term }) => createHash("md5").update(term).digest()[0] % 3 === 0;
