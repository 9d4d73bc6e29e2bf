import { concordance, lowerCase, TAGS } from "@phrasalign/corpus";
import type { Entry, Translation, Usage } from "@phrasalign/glossary";
import {
  checkList,
  checkRanking,
  DEFAULTS,
  findCandidate,
  type Model,
  type Side,
  type Text,
  type TranslateOptions,
  termOf,
} from "@phrasalign/model";
import { applyDecisions, DecisionIndex, type Offer } from "@phrasalign/termbase";
import { agreeInNumber } from "./agree-in-number.js";
import { JOINED_WORDS, joinedWords, withJoined } from "./joined-pair.js";
import { withSegments } from "./segment-usage.js";

/** Unless the caller says how many or how good, a translation after the first must score this much. */
const WORTH_SHOWING = 0.05;

/** How many more candidates are looked at once there are decisions, which can lower those in front. */
const SPARE = 3;

type Ranking = Omit<Model, "texts">;

const indexes = new WeakMap<Ranking, DecisionIndex>();

/** A model's decisions as they are now: a review changes them. */
export function decisionsOf(model: Ranking): DecisionIndex {
  const index = indexes.get(model) ?? new DecisionIndex(model, model.decisions, model.rules);
  indexes.set(model, index);
  return index;
}

export function attest(side: Side, at: number | undefined): Usage {
  if (at === undefined) return { frequency: 0 };
  const { frequency, tag, gender, variants } = side.candidates[at];
  return { frequency, partOfSpeech: TAGS[tag], ...(gender && { gender }), ...(variants && { variants }) };
}

/** The same, with only the variants that pass. */
export function withVariants<Term extends Usage>(term: Term, passes: (variant: string) => boolean): Term {
  if (!term.variants || term.variants.every(passes)) return term;
  const { variants, ...rest } = term;
  return (variants.some(passes) ? { ...rest, variants: variants.filter(passes) } : rest) as Term;
}

/** An entry without examples, and the candidates that its source and each of its targets are. */
export interface Answer {
  readonly entry: Entry;
  readonly source?: number;
  readonly targets: readonly (number | undefined)[];
}

export function exampleOf({ corpus, occurrences }: Text, at: number | undefined): Pick<Usage, "example"> {
  const [line] = at === undefined ? [] : concordance(corpus, occurrences, at, 1);
  return line ? { example: line.before + line.match + line.after } : {};
}

/** The entry, with the examples that the options ask for. */
export function entryOf(
  model: Model,
  { entry, source, targets }: Answer,
  { explain, examples = explain }: TranslateOptions,
): Entry {
  if (!examples) return withSegments(model, entry, targets);
  const translations = entry.translations.map((found, at) => ({ ...found, ...exampleOf(model.texts[1], targets[at]) }));
  return withSegments(model, { ...entry, ...exampleOf(model.texts[0], source), translations }, targets, true);
}

/**
 * Translates any terms, also those that the source corpus lacks. There is one entry for each, in the same order.
 * Accepted translations come first and are all given, whatever the limits.
 */
export function translate(model: Model, terms: readonly string[], options: TranslateOptions = {}): Entry[] {
  return answer(model, terms, options).map((found) => entryOf(model, found, options));
}

/** All of `translate` that needs no texts. */
export function answer(model: Ranking, terms: readonly string[], options: TranslateOptions): Answer[] {
  checkList("terms", terms);
  checkRanking(options);
  const { top = DEFAULTS.top, maxWords, minScore = 0, explain = false } = options;
  const [{ scorer, target }, decisions] = [model, decisionsOf(model)];
  const leastAlternative = options.top === undefined ? (options.minScore ?? WORTH_SHOWING) : minScore;
  const { rules } = decisions;
  const spare = decisions.size + rules.all.target.forbidden.length > 0 ? SPARE : 0;
  const asked = terms.map((text) => {
    const spelled = termOf(rules.spellingOf(text), model.source);
    // The documents know a respelled term by its old spelling.
    const original = spelled.candidate === undefined ? rules.originalOf(spelled.text) : undefined;
    const term = original === undefined ? spelled : termOf(original, model.source);
    const { own, akin } = decisions.on(spelled);
    const isSettled = !explain && own.filter(({ status }) => status === "accepted").length >= top;
    const size = Math.min(top + own.length + akin.length + spare, target.candidates.length);
    return { text, spelled, term, size, isSettled };
  });
  const queries = asked.filter(({ isSettled }) => !isSettled);
  const proposed = scorer.propose(queries, { maxWords, feedback: decisions });
  const offersFor = (text: string, offers: readonly Offer[]): readonly Offer[] => {
    const words =
      scorer.isCalibrated && (maxWords ?? JOINED_WORDS) >= JOINED_WORDS ? joinedWords(text, model) : undefined;
    const halves = words && answer(model, words, { top: 1 }).map(({ entry }) => entry.translations[0]);
    return halves ? withJoined(offers, halves, model) : offers;
  };
  const proposals = new Map(queries.map((query, row) => [query, offersFor(query.spelled.text, proposed[row])]));
  const isShown = (variant: string, text: string, proposed: string): boolean =>
    text !== proposed && lowerCase(variant, target.language) === lowerCase(text, target.language);
  return asked.map((query) => {
    const { text, spelled, term } = query;
    const { accepted, open } = applyDecisions(spelled, proposals.get(query) ?? [], decisions, target.vocabulary);
    const shown = open
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, place) => score >= (place + accepted.length === 0 ? minScore : leastAlternative))
      .slice(0, Math.max(0, top - accepted.length));
    const given = [...accepted, ...shown];
    const targets = given.map((offer) => offer.candidate ?? findCandidate(offer.target, target));
    const texts = agreeInNumber({ ...term, text: spelled.text }, given, targets, decisions);
    const translations = given.map(
      ({ candidate: _, explain: explanationOf, ...offer }, at): Translation => ({
        ...offer,
        target: texts[at],
        ...withVariants(
          attest(target, targets[at]),
          (variant) => !rules.forbids(spelled, variant) && !isShown(variant, texts[at], offer.target),
        ),
        ...(explain && explanationOf && { explanation: explanationOf() }),
      }),
    );
    return {
      entry: { source: text, ...attest(model.source, term.candidate), translations },
      source: term.candidate,
      targets,
    };
  });
}

/**
 * A model of `prior` or of an encoder translates only terms that it has encoded, so call this before `translate`. It does
 * nothing for other methods. Throws `PRIOR_NEEDED` if the pretrained model is gone, or is no longer the same.
 */
export async function encodeTerms({ scorer }: Pick<Model, "scorer">, terms: readonly string[]): Promise<void> {
  await scorer.prepare?.(terms);
}
