import { join } from "node:path";
import type { Matrix } from "@phrasalign/numeric";
import { type ModelDescription, WEIGHTS_FILE } from "../model/model-folder.js";
import { openSafetensors, type Safetensors } from "../model/safetensors.js";
import type { GraphBuilder } from "./graph-builder.js";
import { type Arithmetic, type Product, productsOf, type Range } from "./products.js";

/** How much of a model is run, and what is wanted of it. */
export interface Plan {
  readonly arithmetic: Arithmetic;
  readonly blocks: number;
  /** Asks for a row for each token: the sum of this many last blocks. Otherwise each text is pooled into one row. */
  readonly summedBlocks?: number;
}

/**
 * Adds a BERT or XLM-R encoder (Devlin et al. 2019) to a graph, and returns its result. The input is texts × tokens ×
 * width: rows of the token table, for texts of one length. Between attentions all tokens are rows of one matrix.
 */
export function addBert(graph: GraphBuilder, model: ModelDescription, plan: Plan): string {
  const bert = new Bert(graph, model, plan.arithmetic, openSafetensors(join(model.base, WEIGHTS_FILE)));
  const isPooled = plan.summedBlocks === undefined;
  const states = [bert.embed()];
  for (let i = 0; i < plan.blocks; i++) {
    const firstOnly = isPooled && model.pooling === "first" && i === plan.blocks - 1;
    states.push(bert.block(`encoder.layer.${i}`, states[i], firstOnly));
  }
  if (plan.summedBlocks !== undefined) {
    return states
      .slice(1)
      .slice(-plan.summedBlocks)
      .reduce((sum, state) => graph.apply("Add", [sum, state]));
  }
  const last = states[plan.blocks];
  return model.dense.reduce(
    (rows, layer) => bert.dense(rows, layer),
    model.pooling === "first" ? last : bert.mean(last),
  );
}

class Bert {
  private readonly width: number;
  private readonly inputShape: string;
  private readonly tokenCount: string;

  constructor(
    private readonly graph: GraphBuilder,
    private readonly model: ModelDescription,
    private readonly arithmetic: Arithmetic,
    private readonly file: Safetensors,
  ) {
    this.width = file.locate("embeddings.LayerNorm.weight").columns;
    if (this.width % model.heads !== 0) throw new Error(`${model.heads} heads do not divide a width of ${this.width}`);
    this.inputShape = graph.apply("Shape", [graph.input]);
    this.tokenCount = graph.apply("Gather", [this.inputShape, graph.integers(1)]);
  }

  embed(): string {
    const { graph, model, width } = this;
    const start = model.firstPosition * width;
    const positions = finite(this.file.read("embeddings.position_embeddings.weight")).data.subarray(start);
    // A single text is all of segment 0, so that segment's vector can join the positions.
    const segment = this.numbers("embeddings.token_type_embeddings.weight");
    const table = graph.constant(
      positions.map((x, i) => x + segment[i % width]),
      [positions.length / width, width],
    );
    const placed = graph.apply("Add", [graph.input, graph.apply("Slice", [table, graph.integers(0), this.tokenCount])]);
    return graph.apply("LayerNormalization", [this.asRows(placed), ...this.norm("embeddings")], {
      epsilon: model.epsilon,
    });
  }

  /** With `firstOnly`, the other tokens give their keys and values, and no more is computed for them. */
  block(name: string, tokens: string, firstOnly: boolean): string {
    const { graph } = this;
    const all = this.products(tokens, "signed");
    const first = firstOnly
      ? graph.apply("Gather", [this.asTexts(tokens), graph.integers(0)], { axis: 1n })
      : undefined;
    const rows = first === undefined ? tokens : this.asRows(first);
    const parts = ["query", "key", "value"].map((part) => `${name}.attention.self.${part}`);
    const [query, key, value] = parts.map((part) => this.weights(part));
    const queries =
      first === undefined
        ? this.asTexts(all(query))
        : graph.apply("Unsqueeze", [this.products(rows, "signed")(query), graph.integers(1)]);
    const biases = graph.constant(Float32Array.from(parts.flatMap((part) => [...this.numbers(`${part}.bias`)])));
    const attended = graph.apply(
      "MultiHeadAttention",
      [queries, this.asTexts(all(key)), this.asTexts(all(value)), biases],
      { num_heads: BigInt(this.model.heads) },
    );
    const mixed = this.addOutput(`${name}.attention.output`, this.products(this.asRows(attended), "signed"), rows);

    const inner = `${name}.intermediate.dense`;
    const expanded = this.products(mixed, "signed")(this.weights(inner));
    // These two take half the time of the runtime's BiasGelu.
    const active = graph.apply("Gelu", [graph.apply("Add", [expanded, this.vector(`${inner}.bias`)])]);
    return this.addOutput(`${name}.output`, this.products(active, "gelu"), mixed);
  }

  /** By a running sum, since ReduceMean adds in an order that depends on the size of the batch. */
  mean(tokens: string): string {
    const { graph } = this;
    const running = graph.apply("CumSum", [this.asTexts(tokens), graph.constant(BigInt64Array.of(1n), [])]);
    const sums = this.asRows(graph.apply("Gather", [running, graph.integers(-1)], { axis: 1n }));
    return graph.apply("Div", [sums, graph.apply("CastLike", [this.tokenCount, sums])]);
  }

  dense(rows: string, { folder, bias, tanh }: ModelDescription["dense"][number]): string {
    const { graph } = this;
    const file = openSafetensors(join(folder, WEIGHTS_FILE));
    const product = this.products(rows, "signed")(finite(file.read("linear.weight")));
    const sum = bias ? graph.apply("Add", [product, graph.constant(finite(file.read("linear.bias")).data)]) : product;
    return tanh ? graph.apply("Tanh", [sum]) : sum;
  }

  private addOutput(name: string, product: Product, residual: string): string {
    const inputs = [
      product(this.weights(`${name}.dense`)),
      residual,
      ...this.norm(name),
      this.vector(`${name}.dense.bias`),
    ];
    return this.graph.apply("SkipLayerNormalization", inputs, { epsilon: this.model.epsilon });
  }

  private products(rows: string, range: Range): Product {
    return productsOf(this.graph, rows, range, this.arithmetic);
  }

  private asRows(texts: string): string {
    return this.graph.apply("Reshape", [texts, this.graph.integers(-1, this.width)]);
  }

  private asTexts(rows: string): string {
    return this.graph.apply("Reshape", [rows, this.inputShape]);
  }

  private norm(name: string): string[] {
    return [this.vector(`${name}.LayerNorm.weight`), this.vector(`${name}.LayerNorm.bias`)];
  }

  private vector(name: string): string {
    return this.graph.constant(this.numbers(name));
  }

  private numbers(name: string): Float32Array {
    return finite(this.file.read(name)).data;
  }

  private weights(name: string): Matrix {
    return finite(this.file.read(`${name}.weight`));
  }
}

/** Rounding to 8 bits would hide a NaN. */
function finite(matrix: Matrix): Matrix {
  const { data } = matrix;
  let sum = 0;
  for (let i = 0; i < data.length; i++) sum += data[i];
  if (!Number.isFinite(sum)) throw new Error("the weights are not all numbers");
  return matrix;
}
