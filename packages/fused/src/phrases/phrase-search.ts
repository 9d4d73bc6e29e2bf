import type { PhraseWord } from "@phrasalign/corpus";
import { type DecidedPair, type Feedback, indexOf, keyOf, listedWords, splitWords, type Term } from "@phrasalign/model";
import { CandidateSearch } from "./candidate-search.js";
import { type Vote, votesIn, withVotes } from "./feedback.js";
import { matchWords, orderOf } from "./match-words.js";
import { type Redundancy, redundancyOf } from "./redundancy.js";
import { linksInTerms } from "./word-links.js";
import type { PairedSides } from "./word-pairings.js";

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

const MOST_REMEMBERED = 200_000;

/** A word's gains, and the decisions that they follow. */
interface KnownGains {
  readonly gains: Map<number, number>;
  readonly decided?: readonly DecidedPair[];
}

export interface SearchOptions {
  readonly feedback?: Feedback;
  /** Links below it are ignored, which makes a search quicker and blunter. */
  readonly least?: number;
  /** The target words that translate two source words together, each with its probability. */
  readonly unitLinks?: (words: readonly PhraseWord[]) => Map<number, number>;
}

/** Finds the target candidates whose words translate a term's words, one to one. */
export class PhraseSearch {
  readonly redundancy: Record<"source" | "target", Redundancy>;
  private readonly targets: CandidateSearch;
  private readonly gainsByLemma = new Map<string, KnownGains>();
  private readonly votes = new WeakMap<DecidedPair, Vote[]>();

  constructor(
    private readonly model: PairedSides,
    private readonly options: SearchOptions = {},
  ) {
    this.redundancy = { source: redundancyOf(model.source), target: redundancyOf(model.target) };
    this.targets = new CandidateSearch(model.target);
  }

  /** The target candidates that the dictionary lists for a term. */
  listed({ words }: Term): number[] {
    const { dictionary, target } = this.model;
    return listedWords(dictionary, keyOf(words)).flatMap((ids) => indexOf(target).find(ids) ?? []);
  }

  /** How surely two words stand for each other in a term, from 0 to 1. */
  link(source: PhraseWord, target: number): number {
    return Math.exp((this.gainsOf(source).get(target) ?? -Infinity) - PAIRING);
  }

  bestLink(source: PhraseWord): number {
    return Math.exp(Math.max(...this.gainsOf(source).values()) - PAIRING);
  }

  /** The accepted pairs whose term is a part of this one, each with its place in it. */
  acceptedParts(words: readonly PhraseWord[]): (DecidedPair & { readonly start: number })[] {
    return words.flatMap(({ lemma }, start) =>
      (this.options.feedback?.about(lemma) ?? []).flatMap((pair) => {
        const { length } = pair.words;
        const isPart = length < words.length && pair.words.every((word, at) => word.lemma === words[start + at]?.lemma);
        return isPart && pair.decision.status === "accepted" ? { ...pair, start } : [];
      }),
    );
  }

  /**
   * In *wind turbine blade*, *wind turbine* may have one word for its translation. This joins the first such
   * part into one word of the term, and is undefined if there is none.
   */
  private chunked(words: readonly PhraseWord[]): PhraseWord[] | undefined {
    if (words.length < 3) return undefined;
    const parts = [
      ...this.acceptedParts(words).flatMap(({ start, words: { length } }) => (length > 1 ? [[start, length]] : [])),
      ...words.slice(1).map((_, start) => [start, 2]),
    ];
    for (const [start, length] of parts) {
      const chunk = {
        lemma: keyOf(words.slice(start, start + length)),
        id: -1,
        parts: words.slice(start, start + length),
      };
      if (this.gainsOf(chunk).size > 0) return words.toSpliced(start, length, chunk);
    }
    return undefined;
  }

  /** Target word → what pairing with it gains over leaving both words alone. */
  private gainsOf(word: PhraseWord): Map<number, number> {
    const [known, decided] = [
      this.gainsByLemma.get(word.lemma),
      this.options.feedback?.about(word.lemma.split(" ", 1)[0]),
    ];
    if (known && known.decided === decided) return known.gains;
    const votes = (decided ?? []).flatMap((pair) => {
      if (!this.votes.has(pair)) this.votes.set(pair, votesIn(pair, this.model));
      return (this.votes.get(pair) as Vote[]).filter(({ lemma }) => lemma === word.lemma);
    });
    const own = linksInTerms(word, this.model);
    const isChunk = word.parts.length === 2 && word.lemma.includes(" ");
    for (const [target, link] of (isChunk && this.options.unitLinks?.(word.parts)) || [])
      own.set(target, Math.max(link, own.get(target) ?? 0));
    const links = withVotes(own, votes);
    const gains = new Map(
      [...links].flatMap(([target, link]) =>
        link > (this.options.least ?? Math.exp(-PAIRING)) ? [[target, Math.log(link) + PAIRING]] : [],
      ),
    );
    // A server is asked for unknown words without end.
    if (
      gains.size > 0 ||
      (isChunk && word.parts.every(({ id }) => id >= 0) && this.gainsByLemma.size < MOST_REMEMBERED)
    )
      this.gainsByLemma.set(word.lemma, { gains, decided });
    return gains;
  }

  /** The matches with about `size` candidates of up to `maxWords` tokens, and with those in `also`, roughly best first. */
  matches(term: Term, size: number, maxWords = Infinity, also: readonly number[] = []): Match[] {
    const { source, target, pairings } = this.model;
    const { candidates } = target;
    const expected = Math.log(((term.frequency + 1) * target.tokens) / source.tokens);
    const frequencyFit = (excess: number): number => (excess > 0 ? ROUGH.commoner * excess : ROUGH.rarer * -excess);
    const base = (words: number, tokens: number, logFrequency: number): number =>
      tokens > maxWords ? -Infinity : ROUGH.loneTarget * words + frequencyFit(logFrequency - expected);
    const ours = [term.words, splitWords(term.words, ({ parts }) => parts), this.chunked(term.words)].flatMap(
      (words) => {
        const ids = words?.map(({ id }) => id) ?? [];
        const costs = ids.map((_, at) => ROUGH.loneSource * (1 - this.redundancy.source(ids, at)));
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
