import { type Matrix, transpose } from "@phrasalign/numeric";
import type { GraphBuilder } from "./graph-builder.js";

/**
 * The type of the weights. `uint8` gives the very sums of `int8`, more slowly. It is for x86 processors without VNNI,
 * whose instruction for signed weights clips at 16 bits.
 */
export type Arithmetic = "float32" | "int8" | "uint8";

/** What is known of the rows: a GELU's output is never far below zero. */
export type Range = "signed" | "gelu";

/** Multiplies one set of rows by a layer's weights, which have a row for each output. It adds no bias. */
export type Product = (weights: Matrix) => string;

const LARGEST_LEVEL = 255;
const MIDDLE_LEVEL = 128;
const LARGEST_SIGNED = 127;
const LEAST_GELU = -0.17;
/** Levels kept below zero after a GELU. They reach `LEAST_GELU` at no cost once a row's largest entry passes 1.6. */
const GELU_ZERO_LEVEL = 24;

/**
 * Readies a matrix of rows for any number of products. In 8 bits each row has its own scale, as has each output's
 * weights (Dettmers et al. 2022). The runtime's dynamic quantisation takes one scale for a whole batch, which would
 * make a text's vector depend on its neighbours.
 */
export function productsOf(graph: GraphBuilder, rows: string, range: Range, arithmetic: Arithmetic): Product {
  if (arithmetic === "float32") {
    return (weights) => {
      const { data, rows: inputs, columns: outputs } = transpose(weights);
      return graph.apply("MatMul", [rows, graph.constant(data, [inputs, outputs])]);
    };
  }
  const scales = rowScales(graph, rows, range);
  const zero = graph.constant(Uint8Array.of(range === "gelu" ? GELU_ZERO_LEVEL : MIDDLE_LEVEL), []);
  const zeros = graph.apply("Expand", [zero, graph.apply("Shape", [scales])]);
  const levels = graph.apply("QuantizeLinear", [rows, scales, zeros], { axis: 0n });
  const column = graph.apply("Unsqueeze", [scales, graph.integers(1)]);
  return (weights) => {
    const weightZero = arithmetic === "uint8" ? Uint8Array.of(MIDDLE_LEVEL) : Int8Array.of(0);
    const rounded = quantiseWeights(weights, weightZero[0]);
    const sums = graph.apply("MatMulIntegerToFloat", [
      levels,
      graph.constant(arithmetic === "uint8" ? rounded.levels : new Int8Array(rounded.levels.buffer), [
        weights.columns,
        weights.rows,
      ]),
      graph.scalar(1),
      graph.constant(rounded.scales),
      zero,
      graph.constant(weightZero, []),
    ]);
    return graph.apply("Mul", [sums, column]);
  };
}

function rowScales(graph: GraphBuilder, rows: string, range: Range): string {
  const largest = (values: string): string => graph.apply("ReduceMax", [values, graph.integers(1)], { keepdims: 0n });
  if (range === "signed") {
    return graph.apply("Div", [largest(graph.apply("Abs", [rows])), graph.scalar(LARGEST_SIGNED)]);
  }
  const upwards = graph.apply("Div", [largest(rows), graph.scalar(LARGEST_LEVEL - GELU_ZERO_LEVEL)]);
  return graph.apply("Max", [upwards, graph.scalar(-LEAST_GELU / GELU_ZERO_LEVEL)]);
}

/** The levels are transposed, as the runtime wants them. One below zero wraps round, and so reads right as int8. */
function quantiseWeights({ rows, columns, data }: Matrix, zero: number): { levels: Uint8Array; scales: Float32Array } {
  const levels = new Uint8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    let largest = 0;
    for (let i = 0; i < columns; i++) largest = Math.max(largest, Math.abs(data[start + i]));
    scales[row] = largest / LARGEST_SIGNED;
    const factor = largest === 0 ? 0 : LARGEST_SIGNED / largest;
    for (let i = 0; i < columns; i++) levels[i * rows + row] = Math.floor(data[start + i] * factor + 0.5) + zero;
  }
  return { levels, scales };
}
