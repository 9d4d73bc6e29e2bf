import { readFileSync } from "node:fs";
import { createMatrix, type Matrix } from "@phrasalign/numeric";
import { forward, type Network } from "./network.js";

/** Named features, each with one value for every answer to be ranked. */
export type Features = ReadonlyMap<string, Float32Array>;

/** A network with the features that it reads, and the shift and scale that it expects of each. */
export interface Ranker {
  readonly features: readonly { readonly name: string; readonly mean: number; readonly scale: number }[];
  readonly network: Network;
}

function readRanker(name: string): Ranker {
  const { features, input, output }: { features: Ranker["features"]; input: number[]; output: number[] } = JSON.parse(
    readFileSync(new URL(`../../weights/${name}.json`, import.meta.url), "utf8"),
  );
  const matrix = { rows: features.length + 1, columns: output.length, data: Float32Array.from(input) };
  return { features, network: { input: matrix, output: Float32Array.from(output) } };
}

const shipped = new Map<string, Ranker>();

/** The rankers that come with the package. They weigh kinds of evidence, and know no word of any language. */
export function shippedRanker(name: "words" | "phrases"): Ranker {
  const ranker = shipped.get(name) ?? readRanker(name);
  shipped.set(name, ranker);
  return ranker;
}

/** Rows are filled in blocks that stay in the processor's cache. */
const BLOCK = 512;

/** The network's input for `rows` answers. A feature that is absent is 0 throughout, before its shift and scale. NaN counts as the mean. */
export function inputOf(ranker: Pick<Ranker, "features">, features: Features, rows: number): Matrix {
  const columns = ranker.features.length + 1;
  // A shared buffer is slow to make, and pays only where the product runs on several threads.
  const matrix = rows > BLOCK ? createMatrix(rows, columns) : { rows, columns, data: new Float32Array(rows * columns) };
  const { data } = matrix;
  const absent = new Float32Array(rows);
  for (let start = 0; start < rows; start += BLOCK) {
    const end = Math.min(rows, start + BLOCK);
    for (const [column, { name, mean, scale }] of ranker.features.entries()) {
      const values = features.get(name) ?? absent;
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
    new Float32Array(places.length).map((_, at) => values[places[at]]);
  return inputOf(ranker, new Map(Array.from(features, ([name, values]) => [name, picked(values)])), places.length);
}

/** The rows from `start` up to `end`, as a view. */
export function rowsOf({ columns, data }: Matrix, start: number, end: number): Matrix {
  return { rows: end - start, columns, data: data.subarray(start * columns, end * columns) };
}

/** The part of a feature's name before any colon. */
export const signalOf = (feature: string): string => feature.split(":")[0];

/**
 * Signal → what it adds to each row's score, measured by setting all of its features to their means.
 * A signal that says the same of every row, as an absent one does, is left out.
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
