import type { Lemmatise, TaggedText } from "../text/tagged-text.js";
import { TAG } from "../text/tags.js";

const HARD_ENDINGS = ["ý", "á", "é", "ou", "ého", "ém", "ým", "ých"];

/** A soft adjective's *-í* is also a hard one's plural for men. One that never has a hard ending is soft: *postranní*. */
export function withSoftAdjectives({ counts, lemmatise }: TaggedText): Lemmatise {
  return (reading) => {
    const lemma = lemmatise(reading);
    if (reading.tag !== TAG.ADJ || !lemma.endsWith("ý")) return lemma;
    const stem = lemma.slice(0, -1);
    return reading.form.startsWith(`${stem}í`) && !HARD_ENDINGS.some((ending) => counts.has(stem + ending))
      ? `${stem}í`
      : lemma;
  };
}
