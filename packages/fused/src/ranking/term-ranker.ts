import type { PhraseWord } from "@phrasalign/corpus";
import { type DecidedPair, type Feedback, findCandidate, indexOf, once, type Term, termOf } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { type Renderings, SegmentIndex } from "@phrasalign/parallel";
import { type Match, PhraseSearch } from "../phrases/phrase-search.js";
import { TermReader, type TermReading } from "../prior/term-reader.js";
import { corrected, fitCorrection, type ReviewedList } from "../ranker/correction.js";
import { forward, toProbabilities } from "../ranker/network.js";
import { type Features, inputOf, type Ranker, SILENT } from "../ranker/ranker.js";
import { TERM_SIGNALS } from "../term-signals/index.js";
import { withUsage } from "../term-signals/segments.js";
import type { RankedModel } from "../term-signals/signal.js";
import { favourUsual } from "./favour-usual.js";

/** How many of the best matches by words the ranker weighs, beside those that the signals propose. */
const WEIGHED = 20;
/** The least probability at which a term is answered although none of its words could be translated. */
const LEAST_GUESS = 0.1;
/**
 * A translation that the dictionary lists and the text uses leads by this many nats, unless it is over 12 times (2.5
 * nats) rarer than its term, as a general dictionary's everyday sense is.
 */
const LISTED = { lead: 1, leastExcess: -2.5 };

/** A rarer or less sure pair would spread its errors to every longer term. */
const UNIT = { frequency: 10, probability: 0.4 };

export interface Ranked {
  readonly match: Match;
  readonly probability: number;
  /** Its row in the ranker's input; absent if it was too far down to be weighed. */
  readonly row?: number;
}

export interface Described {
  readonly matches: Match[];
  readonly features: Features;
  /** The log odds that each match has by rule. */
  readonly rules: Float32Array;
  readonly renderings?: Renderings;
}

interface Judged extends Described, Omit<ReviewedList, "right"> {}

/** The term level of the `fused` method: proposes target candidates for a term, and gives each a probability. */
export class TermRanker {
  readonly search: PhraseSearch;
  readonly reader?: TermReader;
  private readonly segments?: SegmentIndex;
  private readonly unreviewed: () => TermRanker;
  private taught?: { readonly examples: readonly DecidedPair[]; readonly weights?: Float32Array };

  constructor(
    private readonly model: RankedModel,
    private readonly feedback?: Feedback,
    private readonly ranker?: Ranker,
  ) {
    // The search keeps these links, so they must not follow decisions. Its own votes do that.
    this.unreviewed = once(() => (feedback ? new TermRanker(model, undefined, ranker) : this));
    this.search = new PhraseSearch(model, { feedback, unitLinks: (words) => this.unreviewed().unitLinks(words) });
    this.segments = model.segments ? new SegmentIndex(model.segments) : undefined;
    this.reader = model.prior ? new TermReader(model.prior, model) : undefined;
  }

  /** The matches worth weighing, with their features. */
  describe(term: Term, reading: TermReading | undefined, maxWords?: number): Described {
    const { model, search } = this;
    const [ids, index] = [term.words.map(({ id }) => id), this.segments];
    const isKnown = ids.length > 0 && ids.every((id) => id >= 0);
    const translated = index && isKnown ? { index, renderings: index.renderingsOf(term.candidate ?? ids) } : undefined;
    const question = { term, reading, translated, model, search };
    const proposed = TERM_SIGNALS.flatMap((signal) => signal.propose?.(question) ?? []);
    const matches = search
      .matches(term, WEIGHED, maxWords, proposed)
      .filter(({ candidate }, at) => at < WEIGHED || proposed.includes(candidate));
    const [features, rules] = [new Map<string, Float32Array>(), new Float32Array(matches.length)];
    for (const signal of TERM_SIGNALS) {
      const rows = matches.length > 0 ? signal.rows(question, matches) : undefined;
      for (const [name, value] of Object.entries(signal.features))
        features.set(name, rows ? new Float32Array(rows.map(value)) : SILENT);
      if (signal.rule) for (const [at, row] of (rows ?? []).entries()) rules[at] += signal.rule(row);
    }
    return { matches, features, rules, renderings: translated?.renderings };
  }

  /** The single words that surely translate a common term of two words, which then serve the terms that hold it. */
  private unitLinks(words: readonly PhraseWord[]): Map<number, number> {
    const { source, target } = this.model;
    const candidate = indexOf(source).find(words.map(({ id }) => id));
    if (!this.ranker || candidate === undefined || source.candidates[candidate].frequency < UNIT.frequency)
      return new Map();
    const { text, frequency } = source.candidates[candidate];
    const term = { text, words, candidate, frequency };
    const { ranked } = this.rank(term, this.reader?.read([term], { encoding: false })[0], this.ranker, 1);
    return new Map(
      ranked.flatMap(({ match, probability }) => {
        const [word, more] = target.candidates[match.candidate].words;
        return more === undefined && match.splits === 0 && probability >= UNIT.probability ? [[word, probability]] : [];
      }),
    );
  }

  /** The ranker's view of a term, before any correction. */
  private judge(term: Term, reading: TermReading | undefined, ranker: Ranker, maxWords?: number): Judged {
    const described = this.describe(term, reading, maxWords);
    const input = inputOf(ranker, described.features, described.matches.length);
    const scores = input.rows > 0 ? forward(ranker.network, input).scores : new Float32Array();
    return { ...described, input, odds: scores.map((score, row) => score + described.rules[row]) };
  }

  /** What accepted pairs say of the weight that each feature deserves in these documents, with this reviewer. */
  private correction(ranker: Ranker): Float32Array | undefined {
    const examples = this.feedback?.examples() ?? [];
    if (examples.length === 0) return undefined;
    if (this.taught?.examples === examples) return this.taught.weights;
    const [{ source, target }, blind] = [this.model, this.unreviewed()];
    const lists = examples.flatMap(({ decision }): ReviewedList[] => {
      const [term, accepted] = [termOf(decision.source, source), findCandidate(decision.target, target)];
      const judged = blind.judge(term, blind.reader?.read([term], { encoding: false })[0], ranker);
      const right = judged.matches.findIndex(({ candidate }) => candidate === accepted);
      return right < 0 ? [] : [{ ...judged, right }];
    });
    this.taught = { examples, weights: lists.length > 0 ? fitCorrection(lists) : undefined };
    return this.taught.weights;
  }

  /** No guess beats the user's dictionary. Tells whether that favours any match. */
  private favourListed(term: Term, matches: readonly Match[], odds: Float32Array): boolean {
    const listed = this.search.listed(term);
    const isFavoured = matches.map(
      ({ candidate, excess }) => listed.includes(candidate) && excess >= LISTED.leastExcess,
    );
    const bestOf = (wanted: boolean): number => Math.max(...odds.filter((_, at) => isFavoured[at] === wanted));
    if (!isFavoured.includes(true)) return false;
    const lift = Math.max(0, Math.max(0, bestOf(false)) + LISTED.lead - bestOf(true));
    for (let at = 0; at < odds.length; at++) if (isFavoured[at]) odds[at] += lift;
    return true;
  }

  /** At least `size` candidates if there are so many, best first. A candidate's probability does not depend on `size`. */
  rank(
    term: Term,
    reading: TermReading | undefined,
    ranker: Ranker,
    size: number,
    maxWords?: number,
  ): { ranked: Ranked[]; input: Matrix } {
    const judged = this.judge(term, reading, ranker, maxWords);
    const { matches, renderings, input } = judged;
    if (matches.length === 0) return { ranked: [], input };
    const weights = this.correction(ranker);
    const odds = weights ? corrected(judged, weights) : judged.odds;
    const isListed = this.favourListed(term, matches, odds);
    let probabilities = toProbabilities(odds);
    if (!isListed)
      probabilities = renderings?.uses
        ? withUsage(probabilities, matches, renderings)
        : favourUsual(probabilities, matches);
    const ranked: Ranked[] = matches
      .map((match, row) => ({ match, row, probability: probabilities[row] }))
      .sort((a, b) => b.probability - a.probability);
    // The pretrained model has a nearest word even for nonsense.
    if (term.frequency === 0 && matches.every(({ partners }) => partners.every((partner) => partner < 0))) {
      return { ranked: ranked.filter(({ probability }) => probability >= LEAST_GUESS), input };
    }
    if (size > ranked.length) {
      const weighed = new Set(matches.map(({ candidate }) => candidate));
      const rest = this.search.matches(term, size, maxWords).filter(({ candidate }) => !weighed.has(candidate));
      for (const match of rest) ranked.push({ match, probability: 0 });
    }
    return { ranked, input };
  }
}
