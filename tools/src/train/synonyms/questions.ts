import { isNoun } from "@phrasalign/languages";
import { findCandidate } from "@phrasalign/model";
import { createRandom } from "@phrasalign/numeric";
import { allowedFor, type Terms } from "@phrasalign/synonyms/training";
import type { Pivots } from "./pivots.js";

/** For each corpus. Users ask mostly for phrases and nouns. */
const ASKED = { phrases: 200, nouns: 70, others: 15 };
/** For each term with a synonym, so many without one teach "none of these". */
const UNANSWERED = 0.25;

/** The candidates to ask, each with its synonyms. Likely terms are likelier to be asked. */
export function questionsOf(terms: Terms, { pairs, translated }: Pivots): [term: number, synonyms: Set<number>][] {
  const { side } = terms;
  const synonyms = new Map<number, Set<number>>();
  for (const pair of pairs) {
    const [first, second] = pair.map((text) => findCandidate(text, side));
    if (first === undefined || second === undefined || !allowedFor(terms, terms.phraseAt(first))(second)) continue;
    synonyms.set(first, (synonyms.get(first) ?? new Set<number>()).add(second));
    synonyms.set(second, (synonyms.get(second) ?? new Set<number>()).add(first));
  }
  const lone = new Set(translated.flatMap((text) => findCandidate(text, side) ?? []).filter((at) => !synonyms.has(at)));
  const [random, { probabilities }] = [createRandom(1), terms.termhood()];
  const kindOf = (at: number): string =>
    terms.phraseAt(at).words.length > 1 ? "phrases" : isNoun(side.candidates[at].tag) ? "nouns" : "others";
  const draw = (all: Iterable<number>, kind: string, count: number): number[] =>
    [...all]
      .filter((at) => kindOf(at) === kind)
      .map((at) => ({ at, draw: random() * probabilities[at] }))
      .sort((a, b) => b.draw - a.draw)
      .slice(0, count)
      .map(({ at }) => at);
  return Object.entries(ASKED).flatMap(([kind, count]) => {
    const answered = draw(synonyms.keys(), kind, count);
    return [...answered, ...draw(lone, kind, UNANSWERED * answered.length)].map((at): [number, Set<number>] => [
      at,
      synonyms.get(at) ?? new Set(),
    ]);
  });
}
