import { readFileSync } from "node:fs";
import { parseRanker, type Ranker } from "@phrasalign/fused/ranker";
import { matrixFrom } from "@phrasalign/numeric";
import type { Space } from "./meaning/space.js";

/** The pretrained models that have weights of their own. Any other is not consulted. */
export const PRIORS = ["labse", "small"] as const;

/** A `Space` as it is stored, with the key of the model and the options that made its vectors. */
export interface StoredSpace {
  readonly prior: string;
  readonly mean: number[];
  readonly common: number[][];
  readonly probes: number[][];
}

export interface MeaningWeights {
  readonly space: Space;
  readonly ranker: Ranker;
}

export const weightsFile = (name: string): URL => new URL(`../weights/${name}.json`, import.meta.url);

const read = (name: string): string => readFileSync(weightsFile(name), "utf8");

/** The network that reads usage alone. */
export const usageRanker = (): Ranker => parseRanker(read("none"));

/** The weights for the vectors of a prior with this key, if there are any. */
export function meaningWeights(prior: string): MeaningWeights | undefined {
  for (const name of PRIORS) {
    const stored: StoredSpace = JSON.parse(read(`${name}.space`));
    if (stored.prior !== prior) continue;
    const [mean, common, probes] = [
      Float32Array.from(stored.mean),
      matrixFrom(stored.common),
      matrixFrom(stored.probes),
    ];
    return { space: { mean, common, probes }, ranker: parseRanker(read(name)) };
  }
  return undefined;
}
