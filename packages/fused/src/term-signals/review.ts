import { lookUpWords } from "@phrasalign/corpus";
import { type DecidedPair, splitWords } from "@phrasalign/model";
import { linksInTerms } from "../phrases/word-links.js";
import type { PairedSides } from "../phrases/word-pairings.js";
import type { TermSignal } from "./signal.js";

/** In nats. It puts the reviewer's wording ahead of all but a far likelier one. */
const FOLLOWING = 3;
/** A word with this link to the accepted part translates that part a second time. */
const SECOND_TRANSLATION = 0.1;

/** A link under this share of the word's best was not believed before the review. */
const OVERLOOKED = 1 / 3;

/**
 * Accepting *wind* → *vent* says nothing against *énergie éolienne*. It does say more to accept a word that was overlooked,
 * or to prefer it to a likelier one of its class.
 */
function isCorrection({ decision, words: [word] }: DecidedPair, model: PairedSides): boolean {
  const [links, { vocabulary }] = [linksInTerms(word, model), model.target];
  const accepted = lookUpWords(decision.target, vocabulary).map(({ id }) => id);
  const own = Math.max(...accepted.map((id) => links.get(id) ?? 0));
  const isRival = (id: number): boolean => accepted.some((one) => vocabulary.tags[one] === vocabulary.tags[id]);
  return links.size === 0 || [...links].some(([id, link]) => own <= OVERLOOKED * link || (link > own && isRival(id)));
}

/**
 * Whether a candidate renders a part of the term as the reviewer did: after *wind turbine* → *éolienne*, that is
 * *éolienne à axe horizontal*, and not *turbine éolienne à axe horizontal*. No decision is there when the ranker is
 * trained, so this is a rule.
 */
export const review: TermSignal<boolean> = {
  rows({ term, search, model }, matches) {
    const { target } = model;
    const parts = search.acceptedParts(term.words).filter((pair) => pair.words.length > 1 || isCorrection(pair, model));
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
