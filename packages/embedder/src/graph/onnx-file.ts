// Writes the few messages of onnx.proto that a graph needs. The field numbers are those of that file.
import { createRequire } from "node:module";
import type * as Wire from "@bufbuild/protobuf/wire";

/** `TensorProto.DataType`. */
const ELEMENT = { float32: 1, uint8: 2, int8: 3, int64: 7 } as const;
const ATTRIBUTE = { float: 1, integer: 2 } as const;
const EXTERNAL_LOCATION = 1;
const IR_VERSION = 9;
/** The operators that ONNX Runtime adds to the standard's. */
const RUNTIME_DOMAIN = "com.microsoft";
const RUNTIME_OPERATORS = ["Gelu", "MatMulIntegerToFloat", "MultiHeadAttention", "SkipLayerNormalization"];

/** A bigint is an integer attribute, and a number a float. */
export type Attributes = Readonly<Record<string, number | bigint>>;

export interface GraphNode {
  readonly operator: string;
  readonly inputs: readonly string[];
  readonly output: string;
  readonly attributes: Attributes;
}

export interface Initializer {
  readonly name: string;
  readonly element: keyof typeof ELEMENT;
  readonly shape: readonly number[];
  /** Its bytes, or where they lie in a file beside the graph's. */
  readonly content: Uint8Array | { readonly location: string; readonly offset: number; readonly length: number };
}

/** Its input and its output are float32. */
export interface Graph {
  readonly input: string;
  readonly output: string;
  readonly nodes: readonly GraphNode[];
  readonly initializers: readonly Initializer[];
}

/** A field's number and its value: a bigint is a varint, a number a float, and a list a nested message. */
type Field = readonly [number, bigint | number | string | Uint8Array | Field[]];

export function encodeModel({ input, output, nodes, initializers }: Graph): Uint8Array {
  const graph: Field[] = [
    ...nodes.map((node): Field => [1, nodeFields(node)]),
    [2, "encoder"],
    ...initializers.map((tensor): Field => [5, tensorFields(tensor)]),
    [11, floatValue(input)],
    [12, floatValue(output)],
  ];
  return encodeMessage([[1, BigInt(IR_VERSION)], [7, graph], operatorSet("", 19n), operatorSet(RUNTIME_DOMAIN, 1n)]);
}

function operatorSet(domain: string, version: bigint): Field {
  return [
    8,
    [
      [1, domain],
      [2, version],
    ],
  ];
}

function floatValue(name: string): Field[] {
  const tensorType: Field = [1, [[1, BigInt(ELEMENT.float32)]]];
  return [
    [1, name],
    [2, [tensorType]],
  ];
}

function nodeFields({ operator, inputs, output, attributes }: GraphNode): Field[] {
  const attribute = ([name, value]: [string, number | bigint]): Field => {
    const [field, type] = typeof value === "bigint" ? [3, ATTRIBUTE.integer] : [2, ATTRIBUTE.float];
    return [
      5,
      [
        [1, name],
        [field, value],
        [20, BigInt(type)],
      ],
    ];
  };
  return [
    ...inputs.map((name): Field => [1, name]),
    [2, output],
    [4, operator],
    ...Object.entries(attributes).map(attribute),
    [7, RUNTIME_OPERATORS.includes(operator) ? RUNTIME_DOMAIN : ""],
  ];
}

function tensorFields({ name, element, shape, content }: Initializer): Field[] {
  const head: Field[] = [...shape.map((size): Field => [1, BigInt(size)]), [2, BigInt(ELEMENT[element])], [8, name]];
  if (content instanceof Uint8Array) return [...head, [9, content]];
  const place = Object.entries(content).map(
    ([key, value]): Field => [
      13,
      [
        [1, key],
        [2, String(value)],
      ],
    ],
  );
  return [...head, ...place, [14, BigInt(EXTERNAL_LOCATION)]];
}

function encodeMessage(fields: readonly Field[]): Uint8Array {
  const { BinaryWriter, WireType }: typeof Wire = createRequire(import.meta.url)("@bufbuild/protobuf/wire");
  const writer = new BinaryWriter();
  const write = ([id, value]: Field): void => {
    if (typeof value === "bigint") writer.tag(id, WireType.Varint).int64(value);
    else if (typeof value === "number") writer.tag(id, WireType.Bit32).float(value);
    else if (typeof value === "string") writer.tag(id, WireType.LengthDelimited).string(value);
    else if (value instanceof Uint8Array) writer.tag(id, WireType.LengthDelimited).bytes(value);
    else {
      writer.tag(id, WireType.LengthDelimited).fork();
      value.forEach(write);
      writer.join();
    }
  };
  fields.forEach(write);
  return writer.finish();
}
