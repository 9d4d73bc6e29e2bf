import { readFileSync } from "node:fs";
import type { Ranker } from "./ranker.js";
import { parseRanker } from "./ranker-text.js";

/** Each kind of pretrained model has rankers of its own. Those of `small` also serve any model that is not known. */
export const RANKER_SETS = ["none", "small", "labse"] as const;
export type RankerSet = (typeof RANKER_SETS)[number];
export type Level = "words" | "terms";

const LABSE_FINGERPRINT = "528238d6dde8585688429bbbbcc2f7698d4a1da7ed614f1768229cce72843185";

export function rankerSetOf(fingerprint: string | undefined): RankerSet {
  if (fingerprint === undefined) return "none";
  return fingerprint === LABSE_FINGERPRINT ? "labse" : "small";
}

export const rankerFile = (set: RankerSet, level: Level): URL =>
  new URL(`../../weights/${level}.${set}.json`, import.meta.url);

const shipped = new Map<string, Ranker>();

/** The rankers that come with the package. They weigh kinds of evidence, and know no word of any language. */
export function shippedRanker(set: RankerSet, level: Level): Ranker {
  const file = rankerFile(set, level);
  const ranker = shipped.get(file.href) ?? parseRanker(readFileSync(file, "utf8"));
  shipped.set(file.href, ranker);
  return ranker;
}
