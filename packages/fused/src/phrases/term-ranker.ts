import { type Feedback, keyOf, type Term } from "@phrasalign/model";
import { createMatrix, type Matrix } from "@phrasalign/numeric";
import { forward, toProbabilities } from "../ranker/network.js";
import { type Features, inputOf, type Ranker } from "../ranker/ranker.js";
import { matchFeatures, type RankedModel, type TermEvidence } from "./match-features.js";
import { type Match, PhraseSearch } from "./phrase-search.js";

/** How many of the best matches by words the ranker weighs, beside those that other signals propose. */
const WEIGHED = 20;
/** The least probability at which a term is answered although none of its words could be translated. */
const LEAST_GUESS = 0.1;

export interface Ranked {
  readonly match: Match;
  readonly probability: number;
  /** Its row in the ranker's input; absent if it was too far down to be weighed. */
  readonly row?: number;
}

/** The phrase level of the `fused` method: proposes target candidates for a term, and gives each a probability. */
export class TermRanker {
  readonly search: PhraseSearch;

  constructor(
    private readonly model: RankedModel,
    feedback?: Feedback,
  ) {
    this.search = new PhraseSearch(model, feedback);
  }

  /** The matches worth weighing, with their features. */
  describe(term: Term, maxWords?: number): { matches: Match[]; features: Features } {
    const evidence: TermEvidence = {
      listed: this.search.listed(term),
      prior: this.model.likeness.get(keyOf(term.words)) ?? new Map(),
    };
    const proposed = [...evidence.listed, ...evidence.prior.keys()];
    const matches = this.search
      .matches(term, WEIGHED, maxWords, proposed)
      .filter(({ candidate }, at) => at < WEIGHED || proposed.includes(candidate));
    return { matches, features: matchFeatures(term, matches, evidence, this.search, this.model) };
  }

  /** At least `size` candidates if there are so many, best first. A candidate's probability does not depend on `size`. */
  rank(term: Term, ranker: Ranker, size: number, maxWords?: number): { ranked: Ranked[]; input: Matrix } {
    const { matches, features } = this.describe(term, maxWords);
    if (matches.length === 0) return { ranked: [], input: createMatrix(0, 0) };
    const input = inputOf(ranker, features, matches.length);
    const probabilities = toProbabilities(forward(ranker.network, input).scores);
    const ranked: Ranked[] = matches
      .map((match, row) => ({ match, row, probability: probabilities[row] }))
      .sort((a, b) => b.probability - a.probability);
    // The pretrained model has a nearest word even for nonsense.
    if (matches.every(({ partners }) => partners.every((partner) => partner < 0))) {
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
