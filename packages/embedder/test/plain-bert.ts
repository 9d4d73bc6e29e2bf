// BERT as its paper gives it, in float64.
import { SHAPE, type Tensors, type TinyModel, VOCABULARY } from "./tiny-model.js";

type Vector = number[];

const dot = (a: Vector, b: ArrayLike<number>): number => a.reduce((sum, x, i) => sum + x * b[i], 0);
const add = (a: Vector, b: Vector): Vector => a.map((x, i) => x + b[i]);
const mean = (a: Vector): number => a.reduce((sum, x) => sum + x) / a.length;

/** x·Φ(x), by the series of Marsaglia (2004). */
function gelu(x: number): number {
  if (Math.abs(x) > 8) return Math.max(x, 0);
  let sum = 0;
  for (let term = x, n = 3; Math.abs(term) > 1e-15; term *= (x * x) / n, n += 2) sum += term;
  return x * (0.5 + (sum * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI));
}

function attend(query: Vector, keys: Vector[], values: Vector[]): Vector {
  const size = SHAPE.width / SHAPE.heads;
  return query.map((_, j) => {
    const head = (vector: Vector): Vector => vector.slice(j - (j % size), j - (j % size) + size);
    const weights = keys.map((key) => Math.exp(dot(head(query), head(key)) / Math.sqrt(size)));
    return mean(values.map((value, i) => value[j] * weights[i])) / mean(weights);
  });
}

function applyLinear(tensors: Tensors, name: string, x: Vector): Vector {
  return add(
    tensors[`${name}.weight`].map((row) => dot(row, x)),
    tensors[`${name}.bias`][0],
  );
}

/** The output of a layer for each token, the special ones included. */
export function plainStates(
  { tensors, type }: TinyModel,
  words: readonly string[],
  { layers = SHAPE.blocks, closingToken = true } = {},
): Vector[] {
  const linear = (name: string, x: Vector): Vector => applyLinear(tensors, name, x);
  const norm = (name: string, x: Vector): Vector => {
    const centred = x.map((value) => value - mean(x));
    const deviation = Math.sqrt(dot(centred, centred) / x.length + SHAPE.epsilon);
    const [[gain], [bias]] = [tensors[`${name}.LayerNorm.weight`], tensors[`${name}.LayerNorm.bias`]];
    return centred.map((value, i) => (gain[i] * value) / deviation + bias[i]);
  };
  const row = (table: string, id: number): Vector => tensors[`embeddings.${table}_embeddings.weight`][id];

  let states = ["[CLS]", ...words.slice(0, SHAPE.longest - 2), ...(closingToken ? ["[SEP]"] : [])].map((word, i) => {
    const token = row("word", Math.max(0, VOCABULARY.indexOf(word)));
    return norm("embeddings", add(add(token, row("position", type === "bert" ? i : i + 2)), row("token_type", 0)));
  });
  for (let i = 0; i < layers; i++) {
    const block = `encoder.layer.${i}`;
    const [queries, keys, values] = ["query", "key", "value"].map((name) =>
      states.map((x) => linear(`${block}.attention.self.${name}`, x)),
    );
    states = states.map((x, token) => {
      const mixed = linear(`${block}.attention.output.dense`, attend(queries[token], keys, values));
      const y = norm(`${block}.attention.output`, add(x, mixed));
      const inner = linear(`${block}.intermediate.dense`, y).map(gelu);
      return norm(`${block}.output`, add(y, linear(`${block}.output.dense`, inner)));
    });
  }
  return states;
}

export function plainEncode(...[model, words, options]: Parameters<typeof plainStates>): Vector {
  const { tensors, pooling, dense } = model;
  const states = plainStates(model, words, options);
  const pooled = pooling === "cls_token" ? states[0] : states[0].map((_, j) => mean(states.map((x) => x[j])));
  const result = dense ? applyLinear(tensors, "linear", pooled).map(Math.tanh) : pooled;
  return result.map((x) => x / Math.sqrt(dot(result, result)));
}
