import { dot, sumOf } from "../meaning.js";
import type { Word } from "../terms.js";
import { exchanged, type Signal } from "./signal.js";

/** The contexts of the whole terms, and of the words that they exchange. The root spreads the many small cosines. */
export const contexts: Signal = (pair, { topics, neighbours }) => ({
  topic: Math.sqrt(topics.cosine(pair.term.candidate, pair.answer.candidate)),
  neighbours: Math.sqrt(neighbours.cosine(pair.term.candidate, pair.answer.candidate)),
  ...exchanged("topic", pair, (ours, theirs) => Math.sqrt(topics.cosine(ours.candidate, theirs.candidate))),
  ...exchanged("neighbours", pair, (ours, theirs) => Math.sqrt(neighbours.cosine(ours.candidate, theirs.candidate))),
});

/** The pretrained model's vectors of the words. */
export const words: Signal = (pair, { meaning }) => {
  if (!meaning) return {};
  const { term, answer, dropped, added } = pair;
  const sum = (some: readonly Word[]): Float32Array | undefined => sumOf(some.map(({ vector }) => vector));
  const lessHubs = (ours: Word, theirs: Word): number => {
    const hub = meaning.hubOf(theirs.id);
    return dot(ours.vector, theirs.vector) - (hub + (meaning.hubOf(ours.id) || hub)) / 2;
  };
  return {
    ...exchanged("cosine", pair, (ours, theirs) => dot(ours.vector, theirs.vector)),
    ...exchanged("CSLS", pair, lessHubs),
    exchanged: dot(sum(dropped), sum(added)),
    whole: dot(term.sum, answer.sum),
    heads: dot(term.head?.vector, answer.head?.vector),
    unknown: added.some(({ vector }) => !vector),
  };
};
