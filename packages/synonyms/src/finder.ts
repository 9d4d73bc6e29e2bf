import { contributions, inputOf, type Ranker, toProbabilities } from "@phrasalign/fused/ranker";
import type { Explanation } from "@phrasalign/glossary";
import { once, type Proposal, type Side, type Term, type Text, termOf } from "@phrasalign/model";
import { createMatrix, type Matrix, rowOf } from "@phrasalign/numeric";
import type { Reader } from "./meaning.js";
import { bestPlaces, type List, listOf, oddsOf, planReading } from "./rank.js";
import { byRules, definedWith } from "./rules.js";
import { type OtherLanguage, pivotsOf, sharedTranslations } from "./shared-translations.js";
import { allowedFor } from "./shortlist.js";
import { Terms } from "./terms.js";
import { shippedRanker } from "./weights.js";

/** A candidate, and the probability that it is the term's synonym. */
export type Synonym = Required<Proposal>;

export interface FindOptions {
  readonly top: number;
  /** The longest synonym, linking words included. */
  readonly maxWords?: number;
  readonly otherLanguage?: OtherLanguage;
}

/** Terms whose phrases are encoded together. More would only take more memory. */
const BATCH = 100;
/** Weights below this many nats are noise. */
const NOTABLE = 0.1;

/** Ranks one corpus's candidates as synonyms. It keeps what it learns of the corpus, so later terms take less time. */
export class SynonymFinder {
  private readonly terms: Terms;
  private readonly first = once(() => shippedRanker(this.reader ? "words" : "none"));
  private readonly second = once(() => shippedRanker("phrases"));

  constructor(
    readonly side: Side,
    readonly text: Text,
    private readonly reader?: Reader,
  ) {
    this.terms = new Terms(side, text, reader);
  }

  /** Each term's synonyms, best first. None is the term with words added, dropped, reordered, inflected or respelled. */
  find(texts: readonly string[], options: FindOptions): Synonym[][] {
    const found: Synonym[][] = [];
    for (let start = 0; start < texts.length; start += BATCH) {
      const asked = texts.slice(start, start + BATCH).map((text) => termOf(text, this.side));
      found.push(...this.findSome(asked, options));
    }
    return found;
  }

  private read(texts: readonly string[]): Matrix | undefined {
    if (texts.length === 0) return createMatrix(0, 0);
    const vectors = this.reader?.encode(texts);
    return vectors && this.reader?.shorten(vectors);
  }

  private listsFor(asked: readonly Term[], { maxWords, otherLanguage }: FindOptions): List[] {
    const { terms, side } = this;
    const words = asked.flatMap((term) => term.words.filter(({ id }) => !terms.meaning?.vectorOf(id)));
    const lemmas = [...new Set(words.map(({ lemma }) => lemma))];
    const vectors = this.read(lemmas);
    const fresh = vectors && new Map(lemmas.map((lemma, row) => [lemma, rowOf(vectors, row)]));
    return asked.map((term) => {
      // Spelled as the corpus has it, a term is read alike however it was typed.
      const text = term.candidate === undefined ? term.text.trim() : side.candidates[term.candidate].text;
      const phrase = terms.phraseOf({ ...term, text }, fresh);
      const suggested = [
        ...definedWith(term.candidate, side),
        ...(otherLanguage ? pivotsOf(text, otherLanguage, side) : []),
      ];
      return listOf(terms, phrase, allowedFor(terms, phrase, maxWords), suggested);
    });
  }

  private findSome(asked: readonly Term[], options: FindOptions): Synonym[][] {
    const lists = this.listsFor(asked, options);
    const firstOdds = lists.map((list) => oddsOf(this.first(), list));
    const reading = planReading(
      this.terms,
      lists,
      lists.map((list, at) => bestPlaces(list, firstOdds[at])),
    );
    const vectors = this.reader && this.read(reading.texts);
    const [weighed, ranker] = vectors ? [reading.finish(vectors), this.second()] : [lists, this.first()];
    return weighed.map((list, at) => {
      const scored = this.score(list, ranker, options.otherLanguage);
      const rest = [...lists[at].answers.keys()]
        .sort((a, b) => firstOdds[at][b] - firstOdds[at][a])
        .map((place) => lists[at].answers[place])
        .filter((candidate) => !list.answers.includes(candidate))
        .map((candidate) => this.synonymOf(candidate, 0, () => []));
      return [...scored, ...rest].slice(0, options.top);
    });
  }

  private score(list: List, ranker: Ranker, otherLanguage: OtherLanguage | undefined): Synonym[] {
    const odds = oddsOf(ranker, list);
    const ruled = new Map(byRules(list, odds, this.side));
    if (otherLanguage) ruled.set("translations", sharedTranslations(list, odds, otherLanguage, this.side));
    const scores = toProbabilities(
      odds.map((own, at) => [...ruled.values()].reduce((sum, added) => sum + added[at], own)),
    );
    const signals = once(() => [...contributions(ranker, inputOf(ranker, list.features, odds.length)), ...ruled]);
    return list.answers
      .map((candidate, at) =>
        this.synonymOf(candidate, scores[at], () =>
          signals().map(([name, weights]) => ({ name, weight: weights[at] })),
        ),
      )
      .sort((a, b) => b.score - a.score);
  }

  private synonymOf(candidate: number, score: number, signals: () => Explanation["signals"]): Synonym {
    const explain = (): Explanation => ({
      signals: signals()
        .filter(({ weight }) => Math.abs(weight) >= NOTABLE)
        .sort((a, b) => b.weight - a.weight),
      words: [],
    });
    return { target: this.side.candidates[candidate].text, candidate, score, explain };
  }
}
