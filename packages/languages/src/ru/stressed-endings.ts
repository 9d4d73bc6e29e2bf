import { nounCount } from "../rules/readings.js";
import type { Lemmatise, TaggedText } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";

const UNSTRESSED = /(?:ый|(?<=[гкхжш])ий)$/;

/**
 * An adjective ends in *-ой* if that ending is stressed, which its other forms do not show. The corpus does: it never
 * has *числовый*, and has *числовой* before a masculine noun.
 */
export function withStressedEndings({ text, tags, counts, lemmatise }: TaggedText): Lemmatise {
  const lower = text.forms.map((form) => form.toLowerCase());
  const stressed = new Set<string>();
  for (let token = 0; token + 1 < tags.length; token++) {
    if (tags[token] !== TAG.ADJ || tags[token + 1] !== TAG.NOUN) continue;
    const [adjective, noun] = [lower[text.formIds[token]], lower[text.formIds[token + 1]]];
    if (!adjective.endsWith("ой") || !/[бвгджзклмнпрстфхцчшщ]$/.test(noun)) continue;
    if (lemmatise({ form: noun, tag: TAG.NOUN }) === noun) stressed.add(adjective);
  }
  return (reading) => {
    const lemma = lemmatise(reading);
    // An adjective that serves as a noun keeps its gender: *кривая*.
    const feminine = lemma.replace(/ой$/, "ая");
    if (reading.tag !== TAG.ADJ) return isNoun(reading.tag) && nounCount(counts.get(feminine)) > 0 ? feminine : lemma;
    // A word list may err the other way.
    const plain = lemma.replace(/ой$/, "ый");
    if (counts.has(plain)) return plain;
    return stressed.has(lemma.replace(UNSTRESSED, "ой")) && !counts.has(lemma)
      ? lemma.replace(UNSTRESSED, "ой")
      : lemma;
  };
}
