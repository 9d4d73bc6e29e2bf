import { createMatrix, createRandom } from "@phrasalign/numeric";
import type { Network } from "./network.js";
import { type Features, inputOf, type Ranker } from "./ranker.js";
import { type Example, type Training, trainNetwork } from "./train-network.js";

/** A list to learn from, with its features by name. */
export interface LabelledList extends Omit<Example, "features"> {
  readonly features: Features;
  readonly rows: number;
}

export interface Fitting extends Omit<Training, "seed"> {
  /** How many networks are averaged, and the hidden units of each. */
  readonly seeds: number;
  readonly units: number;
}

/** Keeps a feature that hardly varies from being blown up. */
const LEAST_SPREAD = 0.01;
/** Each answer starts as unlikely, as all but one of a list are. */
const FIRST_ODDS = -5;

function scalesOf(lists: readonly LabelledList[]): Ranker["features"] {
  return Array.from(lists[0].features.keys(), (name) => {
    let [count, sum, squares] = [0, 0, 0];
    for (const { features, rows } of lists) {
      count += rows;
      for (const value of features.get(name) ?? []) {
        if (Number.isNaN(value)) count--;
        sum += value || 0;
        squares += (value || 0) ** 2;
      }
    }
    const mean = sum / count;
    return { name, mean, scale: 1 / (Math.sqrt(Math.max(0, squares / count - mean ** 2)) + LEAST_SPREAD) };
  });
}

function firstNetwork(features: number, units: number, seed: number): Network {
  const [random, input] = [createRandom(seed), createMatrix(features + 1, units + 1)];
  input.data.set(input.data.map((_, at) => (at % input.columns ? (random() - 0.5) / Math.sqrt(features) : 0)));
  input.data[features * input.columns] = FIRST_ODDS;
  return { input, output: new Float32Array(units + 1) };
}

/** One network whose score is the mean of theirs: their hidden units side by side. */
function average(networks: readonly Network[]): Network {
  const [{ rows, columns }, { length }] = [networks[0].input, networks];
  const input = createMatrix(rows, 1 + length * (columns - 1));
  const output = new Float32Array(input.columns);
  for (const [at, network] of networks.entries()) {
    const first = 1 + at * (columns - 1);
    output.set(
      network.output.subarray(1).map((weight) => weight / length),
      first,
    );
    for (let row = 0; row < rows; row++) {
      input.data[row * input.columns] += network.input.data[row * columns] / length;
      input.data.set(network.input.data.subarray(row * columns + 1, (row + 1) * columns), row * input.columns + first);
    }
  }
  return { input, output };
}

/** Trains a ranker from nothing. The same lists give the same weights. */
export function fitRanker(lists: readonly LabelledList[], { seeds, units, ...training }: Fitting): Ranker {
  const features = scalesOf(lists);
  const examples = lists.map((list) => ({ ...list, features: inputOf({ features }, list.features, list.rows) }));
  const networks = Array.from({ length: seeds }, (_, at) =>
    trainNetwork(firstNetwork(features.length, units, at + 1), examples, { ...training, seed: at + 1 }),
  );
  return { features, network: average(networks) };
}
