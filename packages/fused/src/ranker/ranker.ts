import { AlignerError } from "@phrasalign/model";
import { createMatrix, type Matrix } from "@phrasalign/numeric";
import { forward, type Network } from "./network.js";

/** Named features, each with one value for every answer to be ranked. */
export type Features = ReadonlyMap<string, Float32Array>;

/** The values of a feature whose signal has nothing to go on, such as the prior's without a model. They count as 0. */
export const SILENT: Float32Array = new Float32Array();

/** A network with the features that it reads, and the shift and scale that it expects of each. */
export interface Ranker {
  readonly features: readonly { readonly name: string; readonly mean: number; readonly scale: number }[];
  readonly network: Network;
}

/** Rows are filled in blocks that stay in the processor's cache. */
const BLOCK = 512;

/** Throws `RANKER_MISMATCH` unless these are exactly the features that the ranker was trained on. */
function checkFeatures(ranker: Pick<Ranker, "features">, features: Features): void {
  if (ranker.features.length === features.size && ranker.features.every(({ name }) => features.has(name))) return;
  const trained = ranker.features.map(({ name }) => name);
  const odd = [...trained, ...features.keys()].filter((name) => features.has(name) !== trained.includes(name));
  throw new AlignerError(
    "RANKER_MISMATCH",
    `The ranker and the signals disagree on the features ${odd.map((name) => `"${name}"`).join(", ")}. Train the ranker again.`,
  );
}

/** The network's input for `rows` answers. NaN counts as a feature's mean. Throws `RANKER_MISMATCH`. */
export function inputOf(ranker: Pick<Ranker, "features">, features: Features, rows: number): Matrix {
  checkFeatures(ranker, features);
  const columns = ranker.features.length + 1;
  // A shared buffer is slow to make, and pays only where the product runs on several threads.
  const matrix = rows > BLOCK ? createMatrix(rows, columns) : { rows, columns, data: new Float32Array(rows * columns) };
  const { data } = matrix;
  const zeros = new Float32Array(rows);
  for (let start = 0; start < rows; start += BLOCK) {
    const end = Math.min(rows, start + BLOCK);
    for (const [column, { name, mean, scale }] of ranker.features.entries()) {
      const given = features.get(name);
      const values = given?.length ? given : zeros;
      for (let at = start; at < end; at++) data[at * columns + column] = (values[at] - mean) * scale || 0;
    }
    for (let at = start; at < end; at++) data[(at + 1) * columns - 1] = 1;
  }
  return matrix;
}

/** The input for the answers from `start` up to `end` alone. */
export function inputBetween(ranker: Ranker, features: Features, start: number, end: number): Matrix {
  return inputOf(
    ranker,
    new Map(Array.from(features, ([name, values]) => [name, values.subarray(start, end)])),
    end - start,
  );
}

/** The input for the answers at these places alone. */
export function inputAt(ranker: Ranker, features: Features, places: Uint32Array): Matrix {
  const picked = (values: Float32Array): Float32Array =>
    values.length === 0 ? SILENT : new Float32Array(places.length).map((_, at) => values[places[at]]);
  return inputOf(ranker, new Map(Array.from(features, ([name, values]) => [name, picked(values)])), places.length);
}

/** The part of a feature's name before any colon. */
export const signalOf = (feature: string): string => feature.split(":")[0];

/**
 * Signal → what it adds to each row's score, measured by setting all of its features to their means.
 * A signal that says the same of every row, as a silent one does, is left out.
 */
export function contributions({ features, network }: Ranker, input: Matrix): Map<string, Float32Array> {
  const { scores } = forward(network, input);
  const varies = (_: unknown, column: number): boolean =>
    scores.some((_, row) => input.data[row * input.columns + column] !== input.data[column]);
  return new Map(
    Array.from(new Set(features.filter(varies).map(({ name }) => signalOf(name))), (signal) => {
      const data = network.input.data.slice();
      for (const [at, { name }] of features.entries()) {
        if (signalOf(name) === signal) data.fill(0, at * network.input.columns, (at + 1) * network.input.columns);
      }
      const without = forward({ ...network, input: { ...network.input, data } }, input).scores;
      return [signal, without.map((score, row) => scores[row] - score)];
    }),
  );
}
