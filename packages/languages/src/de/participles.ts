import type { Tokens } from "../text/corpus.js";
import { isNoun, TAG } from "../text/tags.js";

/** A participle with the ending of an adjective. */
const INFLECTED = /^(?:.*ge.{2,}(?:t|en)|(?:be|ver|er|ent|zer).{2,}t|.{2,}(?:iert|end))e[mnrs]?$/i;

/** Makes adjectives, in place, of the participles that open a noun phrase: *geplante Buchung*. */
export function repairParticiples({ forms, formIds, sentenceStarts }: Tokens, tags: Uint8Array): void {
  const written = new Set(forms);
  const isParticiple = forms.map((form) => INFLECTED.test(form) && written.has(form.toLowerCase()));
  for (let token = 0, sentence = 0; token + 1 < tags.length; token++) {
    const isFirst = token === sentenceStarts[sentence];
    if (isFirst) sentence++;
    if (!isParticiple[formIds[token]] || !isNoun(tags[token + 1]) || token + 1 === sentenceStarts[sentence]) continue;
    const opens = isFirst || tags[token - 1] === TAG.DET || tags[token - 1] === TAG.ADP;
    if (opens && (tags[token] === TAG.VERB || (isFirst && tags[token] === TAG.PROPN))) tags[token] = TAG.ADJ;
  }
}
