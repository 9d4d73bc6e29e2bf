import { readFileSync } from "node:fs";
import type { Ranker } from "./ranker.js";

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
