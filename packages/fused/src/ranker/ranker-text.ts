import type { Ranker } from "./ranker.js";

/** Further digits change no ranking. */
const DIGITS = 4;

export function rankerText({ features, network }: Ranker): string {
  const stored = { features, input: [...network.input.data], output: [...network.output] };
  return `${JSON.stringify(stored, (_, value) => (typeof value === "number" ? Number(value.toPrecision(DIGITS)) : value))}\n`;
}

export function parseRanker(text: string): Ranker {
  const { features, input, output }: { features: Ranker["features"]; input: number[]; output: number[] } =
    JSON.parse(text);
  const matrix = { rows: features.length + 1, columns: output.length, data: Float32Array.from(input) };
  return { features, network: { input: matrix, output: Float32Array.from(output) } };
}
