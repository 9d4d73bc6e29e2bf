import { lookUpWords, type PhraseWord } from "@phrasalign/corpus-prep/prepared";
import { keyOf } from "../lexicon/dictionary.js";
import type { Model } from "../model.js";
import { CandidateIndex, splitWords } from "./candidate-index.js";
import { matchWords, orderOf } from "./match-words.js";
import { linksInTerms } from "./word-links.js";

/** The terms of a match's rough log odds, beside the logarithms of its links. They only choose what the ranker sees. */
const ROUGH = {
  loneSource: -5,
  loneTarget: -3,
  split: -0.5,
  /** For each factor of e by which the candidate is rarer, or commoner, than the term. */
  rarer: -0.6,
  commoner: -0.2,
};
const PAIRING = -ROUGH.loneSource - ROUGH.loneTarget;

/** A source term, as the source corpus knows it. */
export interface Term {
  readonly text: string;
  readonly words: readonly PhraseWord[];
  /** Its place among the source candidates, if it is one. */
  readonly candidate?: number;
  readonly frequency: number;
}

/** The best way to lay a term's words on a candidate's. */
export interface Match {
  readonly candidate: number;
  readonly sourceWords: readonly PhraseWord[];
  readonly targetWords: readonly number[];
  /** Each source word's place in `targetWords`, or -1. */
  readonly partners: readonly number[];
  /** How many of the two sides had their compounds split. */
  readonly splits: number;
  /** The logarithm of the candidate's frequency over the one that the term's own would lead us to expect. */
  readonly excess: number;
  readonly odds: number;
}

export type SearchedModel = Pick<Model, "source" | "target" | "lexicon" | "pairings">;

/** Finds the target candidates whose words translate a term's words, one to one. */
export class PhraseSearch {
  readonly sources: CandidateIndex;
  readonly targets: CandidateIndex;
  private readonly gainsByLemma = new Map<string, Map<number, number>>();

  /** Links below `least` are ignored, which makes a search quicker and blunter. `amend` has the last word on links. */
  constructor(
    private readonly model: SearchedModel,
    private readonly least = Math.exp(-PAIRING),
    private readonly amend = (_lemma: string, links: Map<number, number>): Map<number, number> => links,
  ) {
    this.sources = new CandidateIndex(model.source);
    this.targets = new CandidateIndex(model.target);
  }

  termOf(text: string): Term {
    const words = lookUpWords(text, this.model.source.vocabulary);
    const candidate = this.sources.find(words.map(({ id }) => id));
    return { text, words, candidate, frequency: this.model.source.candidates[candidate ?? -1]?.frequency ?? 0 };
  }

  /** The target candidates that the dictionary lists for a term. */
  listed({ words }: Term): number[] {
    return (this.model.lexicon.listed.get(keyOf(words)) ?? []).flatMap((ids) => this.targets.find(ids) ?? []);
  }

  /** How surely two words stand for each other in a term, from 0 to 1. */
  link(source: PhraseWord, target: number): number {
    return Math.exp((this.gainsOf(source).get(target) ?? -Infinity) - PAIRING);
  }

  /** Call it when `amend` has come to give other links for these words. */
  forget(lemmas: readonly string[]): void {
    for (const lemma of lemmas) this.gainsByLemma.delete(lemma);
  }

  /** The words with the first two that the dictionary translates by one word joined; undefined if there are none. */
  private chunked(words: readonly PhraseWord[]): PhraseWord[] | undefined {
    for (let at = 0; words.length > 2 && at + 1 < words.length; at++) {
      const lemma = keyOf(words.slice(at, at + 2));
      if (this.model.lexicon.listed.get(lemma)?.some(({ length }) => length === 1))
        return words.toSpliced(at, 2, { lemma, id: -1, parts: [] });
    }
    return undefined;
  }

  /** Target word → what pairing with it gains over leaving both words alone. */
  private gainsOf(word: PhraseWord): Map<number, number> {
    let gains = this.gainsByLemma.get(word.lemma);
    if (gains) return gains;
    const links = this.amend(word.lemma, linksInTerms(word, this.model));
    gains = new Map(
      [...links].flatMap(([target, link]) => (link > this.least ? [[target, Math.log(link) + PAIRING]] : [])),
    );
    // A server is asked for unknown words without end.
    if (gains.size > 0) this.gainsByLemma.set(word.lemma, gains);
    return gains;
  }

  /** The matches with about `size` candidates of up to `maxWords` tokens, and with those in `also`, roughly best first. */
  matches(term: Term, size: number, maxWords = Infinity, also: readonly number[] = []): Match[] {
    const { source, target, pairings } = this.model;
    const { candidates } = this.targets;
    const expected = Math.log(((term.frequency + 1) * target.tokens) / source.tokens);
    const frequencyFit = (excess: number): number => (excess > 0 ? ROUGH.commoner * excess : ROUGH.rarer * -excess);
    const base = (words: number, tokens: number, logFrequency: number): number =>
      tokens > maxWords ? -Infinity : ROUGH.loneTarget * words + frequencyFit(logFrequency - expected);
    const ours = [term.words, splitWords(term.words, ({ parts }) => parts), this.chunked(term.words)].flatMap(
      (words) => {
        const ids = words?.map(({ id }) => id) ?? [];
        const costs = ids.map((_, at) => ROUGH.loneSource * (1 - this.sources.redundancy(ids, at)));
        return words ? [{ words, costs, gains: words.map((word) => this.gainsOf(word)) }] : [];
      },
    );
    // The search takes every lone word at full cost, so a redundant one is also tried as absent.
    const searches = ours.flatMap(({ gains, costs }) => {
      const needed = gains.filter((_, at) => costs[at] < 0.7 * ROUGH.loneSource);
      return needed.length > 1 && needed.length < gains.length ? [gains, needed] : [gains];
    });
    const found = searches.flatMap((gains) => this.targets.search(gains, base, size));
    const wanted = new Set([...found, ...also.filter((candidate) => candidates[candidate].length <= maxWords)]);

    const bestMatch = (candidate: number): Match => {
      const excess = Math.log(candidates[candidate].frequency) - expected;
      const whole = candidates[candidate].words;
      const theirs = [whole, splitWords(whole, (word) => target.vocabulary.parts[word])];
      let best: Match | undefined;
      for (const [ourSplit, { words: sourceWords, gains, costs }] of ours.entries()) {
        for (const [theirSplit, targetWords] of theirs.entries()) {
          if (!targetWords) continue;
          const { partners, gain } = matchWords(gains, targetWords);
          const splits = Math.min(ourSplit, 1) + theirSplit;
          let lone = ROUGH.loneTarget * targetWords.length;
          for (const [at, partner] of partners.entries()) lone += partner < 0 ? costs[at] : ROUGH.loneSource;
          const odds =
            gain + lone + pairings.wordOrder * orderOf(partners) + ROUGH.split * splits + frequencyFit(excess);
          if (best && odds <= best.odds) continue;
          best = {
            candidate,
            sourceWords,
            targetWords,
            partners,
            splits,
            excess,
            odds,
          };
        }
      }
      return best as Match;
    };
    return Array.from(wanted, bestMatch).sort((a, b) => b.odds - a.odds);
  }
}
