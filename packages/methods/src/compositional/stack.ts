import type { Explanation } from "@phrasalign/glossary";
import { indexOf, type Side } from "@phrasalign/model";
import type { Scores } from "../best-scores.js";
import type { Component } from "./readings.js";

/** Each word is replaced by a translation that the dictionary lists. */
export interface Stack {
  readonly sameLength: boolean;
}

/** A listed translation for each component, such that together they are exactly `words`, in any order. */
function cover(components: readonly Component[], words: readonly number[]): (readonly number[])[] | undefined {
  if (components.length === 0) return words.length === 0 ? [] : undefined;
  for (const translation of components[0].listed) {
    const left = [...words];
    const fits = translation.every((word) => left.includes(word) && left.splice(left.indexOf(word), 1));
    const rest = fits && cover(components.slice(1), left);
    if (rest) return [translation, ...rest];
  }
  return undefined;
}

/**
 * The compositional approach (Liu 2020, algorithm 2). It tests the candidates that hold a translation of the first word,
 * which finds what generating every permutation would. A score is the candidate's share of their frequencies.
 */
export function scoreStack(readings: readonly Component[][], { sameLength }: Stack, target: Side): Scores {
  const [{ vocabulary, candidates }, index] = [target, indexOf(target)];
  const found = new Map<number, Explanation["words"]>();
  for (const components of readings) {
    for (const at of components[0].listed.flatMap(([word]) => [...index.holding(word)])) {
      const { candidate, words, split } = index.readings[at];
      const translations = split && sameLength ? undefined : cover(components, words);
      if (!translations) continue;
      const match = translations.map((ids, place) => ({
        source: components[place].word.lemma,
        target: ids.map((id) => vocabulary.lemmas[id]).join(" "),
        probability: 1,
      }));
      found.set(candidate, match);
    }
  }
  const total = [...found.keys()].reduce((sum, candidate) => sum + candidates[candidate].frequency, 0);
  const values = new Float32Array(candidates.length).fill(-Infinity);
  for (const candidate of found.keys()) values[candidate] = candidates[candidate].frequency / total;
  return { values, words: (candidate) => found.get(candidate) ?? [] };
}
