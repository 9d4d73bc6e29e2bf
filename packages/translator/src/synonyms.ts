import type { PriorPart } from "@phrasalign/fused/prior";
import type { Entry } from "@phrasalign/glossary";
import {
  checkList,
  checkRanking,
  DEFAULTS,
  findCandidate,
  type Model,
  once,
  type Scorer,
  SIDES,
  type SideName,
  type TranslateOptions,
  termOf,
} from "@phrasalign/model";
import { type OtherLanguage, type Reader, readerOf, SynonymFinder, type Translate } from "@phrasalign/synonyms";
import { attest, decisionsOf, exampleOf } from "./translate.js";

/** A term's translations beyond so many have hardly any probability. */
const TRANSLATIONS = 4;

/** The pretrained model of a model of `fused`, if it had one. */
function readerIn({ scorer }: Model, at: 0 | 1): Reader | undefined {
  const prior = scorer.kind === "fused" && (scorer.parts as { prior?: PriorPart | null }).prior;
  if (!prior) return undefined;
  const { words, directions } = prior.sides[at];
  return readerOf(prior, at, {
    ...directions,
    rows: words,
    data: directions.data.subarray(0, words * directions.columns),
  });
}

/** A term that has accepted translations has just those. */
function translateFrom(model: Model, from: SideName, scorer: () => Scorer): Translate {
  const to = from === "source" ? "target" : "source";
  return (texts) => {
    const accepted = decisionsOf(model)
      .all()
      .filter(({ status }) => status === "accepted");
    const queries = texts.map((text) => ({ term: termOf(text, model[from]), size: TRANSLATIONS }));
    return scorer()
      .propose(queries, {})
      .map((proposals, at) => {
        const own = accepted.filter((pair) => pair[from] === texts[at]);
        return new Map(
          own.length > 0 ? own.map((pair) => [pair[to], 1]) : proposals.map(({ target, score }) => [target, score]),
        );
      });
  };
}

interface Prepared {
  readonly finder: SynonymFinder;
  readonly otherLanguage?: OtherLanguage;
}

const prepared = new WeakMap<Model, Partial<Record<SideName, Prepared>>>();

function prepare(model: Model, at: 0 | 1): Prepared {
  const finder = new SynonymFinder(model[SIDES[at]], model.texts[at], readerIn(model, at));
  // Only probabilities tell whether a translation is shared.
  if (!model.scorer.isCalibrated) return { finder };
  const directions = [
    translateFrom(model, "source", () => model.scorer),
    translateFrom(
      model,
      "target",
      once(() => model.scorer.reverse()),
    ),
  ];
  return { finder, otherLanguage: { into: directions[at], back: directions[1 - at] } };
}

/** A term's likeliest synonyms in its own language, each with its probability. */
export function synonymsOf(model: Model, side: SideName, term: string, top: number): { term: string; score: number }[] {
  checkRanking({ top });
  const sides = prepared.get(model) ?? {};
  prepared.set(model, sides);
  sides[side] ??= prepare(model, side === "source" ? 0 : 1);
  const { finder, otherLanguage } = sides[side];
  return finder.find([term], { top, otherLanguage })[0].map(({ target, score }) => ({ term: target, score }));
}

/** An entry for each term, with its synonyms as its `translations`. */
export function synonymEntries(finder: SynonymFinder, terms: readonly string[], options: TranslateOptions): Entry[] {
  checkList("terms", terms);
  const { top = DEFAULTS.top, maxWords, minScore = 0, explain, examples = explain } = options;
  const usageOf = (at: number | undefined): ReturnType<typeof attest> => ({
    ...attest(finder.side, at),
    ...(examples && exampleOf(finder.text, at)),
  });
  return finder.find(terms, { top, maxWords }).map((synonyms, at) => ({
    source: terms[at],
    ...usageOf(findCandidate(terms[at], finder.side)),
    translations: synonyms
      .filter(({ score }) => score >= minScore)
      .map(({ target, score, candidate, explain: explanationOf }) => ({
        target,
        score,
        ...usageOf(candidate),
        ...(explain && { explanation: explanationOf() }),
      })),
  }));
}
