import { wordWithId } from "@phrasalign/corpus";
import { PhraseSearch } from "./phrase-search.js";
import type { PairedSides } from "./word-pairings.js";

/** For each target candidate, the source candidate that matches it best, that match's odds, and the runner-up's. */
export interface Claims {
  readonly owners: Int32Array;
  readonly best: Float32Array;
  readonly second: Float32Array;
}

/** With these, the ranker takes the other direction to say what it says on average. */
export const NO_CLAIMS: Claims = { owners: new Int32Array(), best: new Float32Array(), second: new Float32Array() };

/** The odds of a claim that nobody has made. */
const UNCLAIMED = -10;
const NO_OWNER = -1;
/** A rival matters only if it is common, well linked and near the top, and these bounds keep the search to a second. */
const MOST_CLAIMANTS = 6000;
const [LEAST_LINK, CLAIMED] = [0.02, 4];

/** The view from the other direction: a candidate that another term explains better is less likely to be this term's. */
export function findClaims(model: PairedSides): Claims {
  const search = new PhraseSearch(model, { least: LEAST_LINK });
  const { length } = model.target.candidates;
  const claims = {
    owners: new Int32Array(length).fill(NO_OWNER),
    best: new Float32Array(length).fill(UNCLAIMED),
    second: new Float32Array(length).fill(UNCLAIMED),
  };
  const claimants = [...model.source.candidates.entries()]
    .sort((a, b) => b[1].frequency - a[1].frequency)
    .slice(0, MOST_CLAIMANTS);
  for (const [owner, { text, words, frequency }] of claimants) {
    const term = { text, words: words.map((id) => wordWithId(id, model.source.vocabulary)), frequency };
    for (const { candidate, odds } of search.matches(term, CLAIMED)) {
      claims.second[candidate] = Math.max(claims.second[candidate], Math.min(odds, claims.best[candidate]));
      if (odds <= claims.best[candidate]) continue;
      claims.best[candidate] = odds;
      claims.owners[candidate] = owner;
    }
  }
  return claims;
}
