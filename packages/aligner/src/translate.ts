import { concordance, lookUpWords, TAGS } from "@phrasalign/corpus-prep/prepared";
import type { Attestation, Entry, Translation } from "./entry.js";
import { listedOnly } from "./listed-only.js";
import { compose, type Proposal } from "./methods/compose.js";
import type { Model, Side, SideName, Text } from "./model.js";
import { checkList, checkOptions, DEFAULTS, type TranslateOptions } from "./options.js";
import { explainMatch } from "./phrases/explain.js";
import type { Term } from "./phrases/phrase-search.js";
import { TermRanker } from "./phrases/term-ranker.js";
import { contributions, shippedRanker } from "./ranker/ranker.js";
import { applyDecisions, type Offer } from "./review/apply-decisions.js";

/** Unless the caller says how many or how good, a translation after the first must score this much. */
const WORTH_SHOWING = 0.05;

/** How many more candidates are looked at once there are decisions, which can lower those in front. */
const SPARE = 3;

const rankers = new WeakMap<Model, TermRanker>();

/** Building a model's indexes takes far longer than translating a term, so they are kept with it. */
export function termRankerOf(model: Model): TermRanker {
  const ranker = rankers.get(model) ?? new TermRanker(model);
  rankers.set(model, ranker);
  return ranker;
}

/** The place of a term, in any of its forms, among one side's candidates. */
export function findCandidate(model: Model, side: SideName, term: string): number | undefined {
  const { sources, targets } = termRankerOf(model).search;
  return (side === "source" ? sources : targets).find(lookUpWords(term, model[side].vocabulary).map(({ id }) => id));
}

function attest(side: Side, at: number | undefined): Attestation {
  if (at === undefined) return { frequency: 0 };
  const { frequency, tag, variants } = side.candidates[at];
  return { frequency, partOfSpeech: TAGS[tag], ...(variants && { variants }) };
}

/** An entry without examples, and the candidates that its source and each of its targets are. */
export interface Answer {
  readonly entry: Entry;
  readonly source?: number;
  readonly targets: readonly (number | undefined)[];
}

/** The entry, with the examples that the options ask for. */
export function entryOf(
  model: Model,
  { entry, source, targets }: Answer,
  { explain, examples = explain }: TranslateOptions,
): Entry {
  if (!examples) return entry;
  const exampleOf = ({ corpus, occurrences }: Text, at: number | undefined): Pick<Attestation, "example"> => {
    const [line] = at === undefined ? [] : concordance(corpus, occurrences, at, 1);
    return line ? { example: line.before + line.match + line.after } : {};
  };
  const translations = entry.translations.map((found, at) => ({ ...found, ...exampleOf(model.texts[1], targets[at]) }));
  return { ...entry, ...exampleOf(model.texts[0], source), translations };
}

function rankFused(term: Term, model: Model, size: number, maxWords?: number): Proposal[] {
  const [termRanker, ranker] = [termRankerOf(model), shippedRanker("phrases")];
  const { ranked, input } = termRanker.rank(term, ranker, size, maxWords);
  let signals: [string, Float32Array][] | undefined;
  return ranked.map(({ match, probability, row }) => ({
    candidate: match.candidate,
    score: probability,
    explain() {
      signals ??= [...contributions(ranker, input)];
      const weights = row === undefined ? [] : signals.map(([name, values]): [string, number] => [name, values[row]]);
      return explainMatch(match, weights, termRanker.search, model);
    },
  }));
}

/**
 * Translates any terms, also those that the source corpus lacks. There is one entry for each, in the same order.
 * Accepted translations come first and are all given, whatever the limits.
 */
export function translate(model: Model, terms: readonly string[], options: TranslateOptions = {}): Entry[] {
  return answer(model, terms, options).map((found) => entryOf(model, found, options));
}

/** All of `translate` that needs no texts. */
export function answer(model: Model, terms: readonly string[], options: TranslateOptions): Answer[] {
  checkList("terms", terms);
  checkOptions(options);
  const { top = DEFAULTS.top, maxWords, minScore = 0, explain = false } = options;
  const { composition, target } = model;
  const leastAlternative = options.top === undefined ? (options.minScore ?? WORTH_SHOWING) : minScore;
  const { search, verdicts } = termRankerOf(model);
  return terms.map((source) => {
    const term = search.termOf(source);
    const { own, akin } = verdicts.on(term);
    const size = Math.min(top + own.length + akin.length + (verdicts.size && SPARE), target.candidates.length);
    const proposals = composition
      ? compose(term, model, composition, search.targets, size, maxWords)
      : rankFused(term, model, size, maxWords);
    const spellings = [source, model.source.candidates[term.candidate ?? -1]?.text ?? source];
    const scores = proposals.map(({ score }) => score);
    const listed = composition || search.listed(term).length > 0 ? [] : listedOnly(model, spellings, scores);
    const offers: Offer[] = [
      ...proposals
        .slice(0, size)
        .map((proposal) => ({ target: target.candidates[proposal.candidate].text, score: proposal.score, proposal })),
      ...listed.filter((entry) => entry.target.split(" ").length <= (maxWords ?? Infinity)),
    ];
    const { accepted, open } = applyDecisions(term, offers, verdicts, target.vocabulary);
    const shown = open
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, place) => score >= (place + accepted.length === 0 ? minScore : leastAlternative))
      .slice(0, Math.max(0, top - accepted.length));
    const given = [...accepted, ...shown];
    const targets = given.map((offer) => offer.proposal?.candidate ?? findCandidate(model, "target", offer.target));
    const translations = given.map(
      ({ proposal, ...offer }, at): Translation => ({
        ...offer,
        ...attest(target, targets[at]),
        ...(explain && proposal && { explanation: proposal.explain() }),
      }),
    );
    return {
      entry: { source, ...attest(model.source, term.candidate), translations },
      source: term.candidate,
      targets,
    };
  });
}
