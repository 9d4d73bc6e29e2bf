import {
  type Feedback,
  once,
  type Proposal,
  type Query,
  type Scorer,
  type ScorerKind,
  type Sides,
  termOf,
} from "@phrasalign/model";
import type { FusedParts } from "./parts.js";
import { TermReader, type TermReading } from "./prior/term-reader.js";
import { contributions, type Ranker } from "./ranker/ranker.js";
import { rankerSetOf, shippedRanker } from "./ranker/shipped.js";
import { explainMatch } from "./ranking/explain.js";
import { listedOnly } from "./ranking/listed-only.js";
import { TermRanker } from "./ranking/term-ranker.js";
import { reverseParts } from "./reverse.js";
import type { RankedModel } from "./term-signals/signal.js";
import { termSpace } from "./term-space.js";

const rankerOf = ({ prior }: RankedModel): Ranker => shippedRanker(rankerSetOf(prior?.model.fingerprint), "terms");

function proposalsFor(
  { term, size }: Query,
  reading: TermReading | undefined,
  maxWords: number | undefined,
  termRanker: TermRanker,
  model: RankedModel,
): Proposal[] {
  const [ranker, { search }] = [rankerOf(model), termRanker];
  const { ranked, input } = termRanker.rank(term, reading, ranker, size, maxWords);
  const signals = once(() => [...contributions(ranker, input)]);
  const found = ranked.slice(0, size).map(
    ({ match, probability, row }): Proposal => ({
      target: model.target.candidates[match.candidate].text,
      candidate: match.candidate,
      score: probability,
      explain() {
        const weights =
          row === undefined ? [] : signals().map(([name, values]): [string, number] => [name, values[row]]);
        return explainMatch(match, weights, search, model);
      },
    }),
  );
  if (search.listed(term).length > 0) return found;
  const scores = ranked.map(({ probability }) => probability);
  const listed = listedOnly(term, model, scores);
  return [...found, ...listed.filter(({ target }) => target.split(" ").length <= (maxWords ?? Infinity))];
}

export function fusedScorer(sides: Sides, parts: FusedParts): Scorer {
  const { source, target } = sides;
  const { lexicon, dictionary, pairings, claims, contexts, prior, segments } = parts;
  const model: RankedModel = { source, target, lexicon, dictionary, pairings, claims, contexts, prior, segments };
  let latest: { feedback?: Feedback; termRanker: TermRanker } | undefined;
  return {
    kind: FUSED_SCORER.name,
    parts,
    isCalibrated: true,
    propose(queries, { maxWords, feedback }) {
      if (!latest || latest.feedback !== feedback)
        latest = { feedback, termRanker: new TermRanker(model, feedback, rankerOf(model)) };
      const { termRanker } = latest;
      const readings = termRanker.reader?.read(queries.map(({ term }) => term));
      return queries.map((query, at) => proposalsFor(query, readings?.[at], maxWords, termRanker, model));
    },
    caveat(texts) {
      const terms = texts.map((text) => termOf(text, source));
      if (!prior || !new TermReader(prior, sides).lacksModelFor(terms)) return undefined;
      return `This machine lacks ${prior.model.name}, so terms that are new to the model are ranked less well. Align once here to download it.`;
    },
    reverse: () => fusedScorer({ source: target, target: source }, reverseParts(parts, sides)),
    space: (side) => termSpace(parts, sides, side),
  };
}

export const FUSED_SCORER: ScorerKind = { name: "fused", restore: fusedScorer };
