import type { Candidate, PhraseWord } from "@phrasalign/corpus-prep";
import { keyOf } from "../lexicon/dictionary.js";
import { toProbabilities } from "../lexicon/ranker.js";
import type { Model } from "../model.js";
import type { CandidateIndex } from "./candidate-index.js";
import { matchWords, orderOf } from "./match-words.js";
import { linksOf } from "./word-links.js";

/** Terms of a pair's log odds, beside the log probabilities of its matched words. */
const WEIGHTS = {
  /** For each source word: what a word's usual doubt should not cost. */
  word: 2,
  loneSource: -6,
  loneTarget: -2.5,
  /** For each factor of e by which the candidate is rarer, or commoner, than the term. */
  rarer: -0.6,
  commoner: -0.2,
  listed: 4,
  /** The least that the words of a listed pair score together. */
  listedFloor: -1.5,
};

export interface RankedCandidate {
  readonly candidate: Candidate;
  readonly probability: number;
  /** 1 if the matched words keep their order, -1 if they reverse it. */
  readonly order: number;
}

/** Ranks the target candidates of up to `maxWords` tokens for one source term, best first. `size` bounds the search. */
export function rankPhrases(
  { words, frequency }: { words: readonly PhraseWord[]; frequency: number },
  model: Model,
  index: CandidateIndex,
  { maxWords, size }: { maxWords: number; size: number },
): RankedCandidate[] {
  const { candidates } = index;
  const gainOf = (probability: number): number => Math.log(probability) - WEIGHTS.loneSource - WEIGHTS.loneTarget;
  const links = words.map((word) => linksOf(word, model));
  // A single word's links are probabilities already, and what they lack of 1 is the chance that none is right.
  const none = 1 - [...(links[0]?.values() ?? [])].reduce((sum, link) => sum + link, 0);
  const bias = words.length === 1 ? -Math.log(Math.max(none, 0.01)) : WEIGHTS.word * (words.length - 1);
  const gains = links.map((wordLinks) => new Map(Array.from(wordLinks, ([id, link]) => [id, gainOf(link)])));
  const expected = ((frequency + 1) * model.target.tokens) / model.source.tokens;
  const frequencyFit = (candidate: Candidate): number => {
    // A link between two words has weighed their frequencies already.
    if (words.length === 1 && candidate.words.length === 1) return 0;
    const excess = Math.log(candidate.frequency / expected);
    return excess > 0 ? WEIGHTS.commoner * excess : WEIGHTS.rarer * -excess;
  };
  const base = (at: number): number =>
    candidates[at].length > maxWords
      ? -Infinity
      : WEIGHTS.loneTarget * candidates[at].words.length + frequencyFit(candidates[at]);

  const listed = (model.lexicon.listed.get(keyOf(words)) ?? [])
    .flatMap((ids) => index.find(ids) ?? [])
    .filter((at) => base(at) > -Infinity);
  const ranked = Array.from(new Set([...index.search(gains, base, size), ...listed]), (at) => {
    const candidate = candidates[at];
    const pairGains = gains.flatMap((wordGains) => candidate.words.map((word) => wordGains.get(word) ?? 0));
    const { partners, gain } = matchWords(pairGains, words.length, candidate.words.length);
    const order = orderOf(partners);
    let fit =
      gain + WEIGHTS.loneSource * words.length + WEIGHTS.loneTarget * candidate.words.length + model.wordOrder * order;
    if (listed.includes(at) && words.length + candidate.words.length > 2) {
      fit = Math.max(fit + WEIGHTS.listed, WEIGHTS.listedFloor);
    }
    return { candidate, order, odds: fit + frequencyFit(candidate) + bias };
  });
  const probabilities = Float32Array.from(ranked, ({ odds }) => odds);
  toProbabilities(probabilities);
  return ranked
    .map(({ candidate, order }, at) => ({ candidate, order, probability: probabilities[at] }))
    .sort((a, b) => b.probability - a.probability);
}
