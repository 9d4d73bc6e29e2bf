import type { Matrix } from "@phrasalign/numeric";
import { tf } from "../backends/index.js";

/** A network's weights by name, as plain data. A bias is one row. */
export type Weights = Readonly<Record<string, Matrix>>;

/** The same on the back end. */
export type Tensors = Readonly<Record<string, tf.Tensor2D>>;

/** Each weight's size, and the value of all its cells. Without one, they are drawn at random. */
export type Shapes = Readonly<Record<string, readonly [rows: number, columns: number, value?: number]>>;

export function mapValues<From, To>(
  table: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value, name)]));
}

/** Uniform, as Glorot and Bengio (2010) scale it. */
export function drawWeights(shapes: Shapes, random: () => number): Weights {
  return mapValues(shapes, ([rows, columns, value]) => {
    const bound = Math.sqrt(6 / (rows + columns));
    return { rows, columns, data: new Float32Array(rows * columns).map(() => value ?? bound * (2 * random() - 1)) };
  });
}

/** The caller disposes of them. */
export function uploadWeights(weights: Weights): Tensors {
  return mapValues(weights, ({ rows, columns, data }) => tf.tensor2d(data.slice(), [rows, columns]));
}

export async function downloadWeights(tensors: Tensors): Promise<Weights> {
  const weights: Record<string, Matrix> = {};
  for (const [name, tensor] of Object.entries(tensors)) {
    const [rows, columns] = tensor.shape;
    weights[name] = { rows, columns, data: (await tensor.data<"float32">()).slice() };
  }
  return weights;
}
