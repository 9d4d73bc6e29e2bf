import { lookUpWords } from "@phrasalign/corpus";
import { splitWords } from "@phrasalign/model";
import type { TermSignal } from "./signal.js";

/** In nats. It puts the reviewer's wording ahead of all but a far likelier one. */
const FOLLOWING = 3;
/** A word with this link to the accepted part translates that part a second time. */
const SECOND_TRANSLATION = 0.1;

/**
 * Whether a candidate renders a part of the term as the reviewer did: after *wind turbine* → *éolienne*, that is
 * *éolienne à axe horizontal*, and not *turbine éolienne à axe horizontal*. No decision is there when the ranker is
 * trained, so this is a rule.
 */
export const review: TermSignal<boolean> = {
  rows({ term, search, model: { target } }, matches) {
    const parts = search.acceptedParts(term.words);
    if (parts.length === 0) return undefined;
    const split = (words: readonly number[]): readonly number[] =>
      splitWords(words, (word) => target.vocabulary.parts[word] ?? []) ?? words;
    const wordings = parts.map(({ decision, words, start }) => ({
      part: words,
      rest: term.words.toSpliced(start, words.length),
      accepted: split(lookUpWords(decision.target, target.vocabulary).map(({ id }) => id)),
    }));
    return matches.map(({ candidate }) => {
      const words = split(target.candidates[candidate].words);
      return wordings.some(({ part, rest, accepted }) => {
        const others = words.filter((word) => !accepted.includes(word));
        const linkOf = (sources: typeof part, word: number): number =>
          Math.max(...sources.map((source) => search.link(source, word)));
        return (
          accepted.every((word) => words.includes(word)) &&
          others.length >= rest.length &&
          others.every((word) => linkOf(part, word) < SECOND_TRANSLATION && linkOf(rest, word) >= SECOND_TRANSLATION)
        );
      });
    });
  },
  features: {},
  rule: (follows) => (follows ? FOLLOWING : 0),
};
