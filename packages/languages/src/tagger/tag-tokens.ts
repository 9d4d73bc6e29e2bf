import type { Tokens } from "../text/corpus.js";
import { FEATURE_COUNT, findFeatures, traitsOf } from "./features.js";
import { bestPackedTag } from "./packed-scores.js";
import type { Tagger } from "./weights.js";

/** A form that gets one tag this many times running, from its first occurrence, keeps it without being scored. */
const SETTLED = 24;

/** Each token's tag, chosen from left to right. A form for which `fixedTag` gives a tag always has it. */
export function tagTokens(
  { forms, formIds, sentenceStarts }: Tokens,
  tagger: Tagger,
  fixedTag: (form: string) => number | undefined = () => undefined,
): Uint8Array {
  const traits = forms.map((form) => traitsOf(form, tagger));
  const fixed = new Int8Array(forms.map((form) => fixedTag(form) ?? -1));
  const [firstTags, runs] = [new Uint8Array(forms.length), new Int32Array(forms.length)];
  const tags = new Uint8Array(formIds.length);
  const weights = new DataView(tagger.weights.buffer, tagger.weights.byteOffset, tagger.weights.length);
  const slots = new Int32Array(FEATURE_COUNT);
  for (let next = 1; next < sentenceStarts.length; next++) {
    const [start, end] = [sentenceStarts[next - 1], sentenceStarts[next]];
    const sentence: Int32Array[] = [];
    for (let token = start; token < end; token++) sentence.push(traits[formIds[token]]);
    const chosen = tags.subarray(start, end);
    for (let at = 0; at < sentence.length; at++) {
      const form = formIds[start + at];
      if (fixed[form] >= 0) {
        chosen[at] = fixed[form];
        continue;
      }
      findFeatures(sentence, chosen, at, slots);
      chosen[at] = bestPackedTag(weights, slots);
      if (runs[form] === 0) firstTags[form] = chosen[at];
      runs[form] = runs[form] >= 0 && chosen[at] === firstTags[form] ? runs[form] + 1 : -1;
      if (runs[form] === SETTLED) fixed[form] = chosen[at];
    }
  }
  return tags;
}
