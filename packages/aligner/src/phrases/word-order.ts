import { wordWithId } from "@phrasalign/corpus-prep";
import type { Model } from "../model.js";
import { CandidateIndex } from "./candidate-index.js";
import { rankPhrases } from "./rank-phrases.js";

const SAMPLE = 300;

/**
 * Half the log odds that a translation keeps the order of its words rather than reverses it, as *control system* →
 * *système de contrôle* does. Learned from the best two-word terms, translated with no preference.
 */
export function learnWordOrder(model: Omit<Model, "wordOrder">): number {
  const index = new CandidateIndex(model.target);
  const { candidates, vocabulary } = model.source;
  let [kept, reversed] = [1, 1];
  for (const { words: ids, frequency } of candidates.filter(({ words }) => words.length === 2).slice(0, SAMPLE)) {
    const words = ids.map((id) => wordWithId(id, vocabulary));
    const ranked = rankPhrases({ words, frequency }, { ...model, wordOrder: 0 }, index, {
      maxWords: Infinity,
      size: 10,
    });
    for (const { order, probability } of ranked) {
      if (order > 0) kept += probability;
      if (order < 0) reversed += probability;
    }
  }
  return Math.log(kept / reversed) / 2;
}
