import type { Word } from "../terms.js";
import type { Signal } from "./signal.js";

/** Whether the answer is an established term. A stump or a chance phrase is no synonym. */
export const usage: Signal = ({ term, answer, dropped, added }, terms) => {
  const { candidates, vocabulary } = terms.side;
  const { frequency, standalone } = candidates[answer.candidate];
  const own = term.candidate === undefined ? 1 : candidates[term.candidate].frequency;
  const rarest = (words: readonly Word[]): number =>
    Math.log(Math.max(1, Math.min(...words.map(({ id }) => vocabulary.frequencies[id] ?? 1))));
  return {
    frequency: Math.log(frequency),
    "own frequency": Math.log(own),
    once: frequency === 1,
    standalone: (standalone + 0.5) / (frequency + 1),
    "share of the added word": Math.log(frequency) - rarest(added),
    "share of the dropped word": Math.log(own) - rarest(dropped),
  };
};

/** A term's synonym is a term too. */
export const termhood: Signal = ({ term, answer, added }, terms) => {
  const { probabilities } = terms.termhood();
  const of = (candidate: number | undefined): number =>
    candidate === undefined ? Number.NaN : probabilities[candidate];
  return {
    answer: of(answer.candidate),
    gap: Math.abs(of(answer.candidate) - of(term.candidate)),
    "added word": Math.min(...added.map(({ candidate }) => of(candidate))),
  };
};
