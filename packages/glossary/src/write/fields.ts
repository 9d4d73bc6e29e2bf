import type { Translation, Usage } from "../types.js";
import { describeShare } from "./describe-segments.js";
import { DECIMALS } from "./round-score.js";
import type { Field } from "./xml-document.js";

/** For the free properties of TMX and XLIFF. */
export function usageFields({ frequency, partOfSpeech, gender, variants = [], example }: Usage): Field[] {
  return [
    ["frequency", String(frequency)],
    ["part-of-speech", partOfSpeech],
    ["gender", gender],
    ...variants.map((variant): Field => ["variant", variant]),
    ["example", example],
  ];
}

export function pairFields({ score, status, segments }: Translation): Field[] {
  return [
    ["score", score.toFixed(DECIMALS)],
    ["status", status],
    ["segments", segments && describeShare(segments)],
  ];
}
