import {
  type Feedback,
  once,
  type Proposal,
  type Query,
  type Scorer,
  type ScorerKind,
  type Sides,
} from "@phrasalign/model";
import type { FusedParts } from "./parts.js";
import { explainMatch } from "./phrases/explain.js";
import { listedOnly } from "./phrases/listed-only.js";
import type { RankedModel } from "./phrases/match-features.js";
import { TermRanker } from "./phrases/term-ranker.js";
import { contributions } from "./ranker/ranker.js";
import { shippedRanker } from "./ranker/shipped.js";
import { reverseParts } from "./reverse.js";
import { termSpace } from "./term-space.js";

function proposalsFor(
  { term, size }: Query,
  maxWords: number | undefined,
  termRanker: TermRanker,
  model: RankedModel,
): Proposal[] {
  const [ranker, { search }] = [shippedRanker("phrases"), termRanker];
  const { ranked, input } = termRanker.rank(term, ranker, size, maxWords);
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
  const { lexicon, dictionary, pairings, claims, likeness } = parts;
  const model: RankedModel = { source, target, lexicon, dictionary, pairings, claims, likeness };
  let latest: { feedback?: Feedback; termRanker: TermRanker } | undefined;
  return {
    kind: FUSED_SCORER.name,
    parts,
    isCalibrated: true,
    propose(queries, { maxWords, feedback }) {
      if (!latest || latest.feedback !== feedback) latest = { feedback, termRanker: new TermRanker(model, feedback) };
      const { termRanker } = latest;
      return queries.map((query) => proposalsFor(query, maxWords, termRanker, model));
    },
    reverse: () => fusedScorer({ source: target, target: source }, reverseParts(parts, sides)),
    space: (side) => termSpace(parts, sides, side),
  };
}

export const FUSED_SCORER: ScorerKind = { name: "fused", restore: fusedScorer };
