import { readFileSync } from "node:fs";
import { parseRanker, type Ranker } from "@phrasalign/fused/ranker";

/** What a ranker has of the pretrained model: nothing, its vectors of the words, or those of the whole phrases too. */
export type RankerName = "none" | "words" | "phrases";

export const weightsFile = (name: RankerName): URL => new URL(`../weights/${name}.json`, import.meta.url);

export const shippedRanker = (name: RankerName): Ranker => parseRanker(readFileSync(weightsFile(name), "utf8"));
