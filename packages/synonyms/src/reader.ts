import { openEmbedder } from "@phrasalign/embedder";
import { type Directions, type PriorPart, reduce, unitVectors } from "@phrasalign/fused/prior";
import { once } from "@phrasalign/model";
import type { Reader } from "./meaning.js";

/** The pretrained model on one side of a reduction, given the directions of that side's commonest words. It downloads nothing. */
export function readerOf(
  { model, reduction }: Pick<PriorPart, "model" | "reduction">,
  side: 0 | 1,
  words: Directions,
): Reader {
  const embedder = once(() => openEmbedder(model.name, model.options));
  return {
    words: unitVectors(words),
    encode: (texts) => (embedder()?.fingerprint === model.fingerprint ? embedder()?.encode(texts) : undefined),
    shorten: (vectors) => unitVectors(reduce(vectors, reduction, side)),
  };
}
