import type { Attributes, Graph, GraphNode, Initializer } from "./onnx-file.js";

export type Numbers = Float32Array | Int8Array | Uint8Array | BigInt64Array;
/** Puts a tensor's bytes where the runtime will find them. */
export type Store = (bytes: Uint8Array) => Initializer["content"];

/** Collects a graph. Each value in it is known by the name that these methods return. */
export class GraphBuilder {
  readonly input = "input";
  private readonly nodes: GraphNode[] = [];
  private readonly initializers: Initializer[] = [];

  constructor(private readonly store: Store = (bytes) => bytes) {}

  apply(operator: string, inputs: readonly string[], attributes: Attributes = {}): string {
    const output = `node${this.nodes.length}`;
    this.nodes.push({ operator, inputs, output, attributes });
    return output;
  }

  constant(data: Numbers, shape: readonly number[] = [data.length]): string {
    const name = `constant${this.initializers.length}`;
    const content = this.store(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    this.initializers.push({ name, element: elementOf(data), shape, content });
    return name;
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  /** A list of sizes, axes or indices. */
  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  finish(result: string): Graph {
    const output = "output";
    const last: GraphNode = { operator: "Identity", inputs: [result], output, attributes: {} };
    return { input: this.input, output, nodes: [...this.nodes, last], initializers: this.initializers };
  }
}

function elementOf(data: Numbers): Initializer["element"] {
  if (data instanceof Float32Array) return "float32";
  if (data instanceof Int8Array) return "int8";
  return data instanceof Uint8Array ? "uint8" : "int64";
}
