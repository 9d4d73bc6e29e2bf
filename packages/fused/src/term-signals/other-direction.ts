import { isLongerThan, partsOf } from "./nesting.js";
import type { TermSignal } from "./signal.js";

interface Row {
  readonly odds: number;
  readonly rival: number;
  /** A synonym may share a translation. A part of the term may not, nor a term that holds it. */
  readonly isOfPart: boolean;
  readonly isOfLonger: boolean;
}

/** In nats. Beyond these, a claim is plainly won or lost. */
const MARGIN = { least: -12, most: 8 };

/** Whether another source term explains the candidate better. */
export const otherDirection: TermSignal<Row> = {
  rows({ term, model }, matches) {
    const { owners, best, second } = model.claims;
    const parts = partsOf(term, model.source);
    return matches.map(({ candidate, odds }) => ({
      odds,
      rival: (owners[candidate] === term.candidate ? second[candidate] : best[candidate]) ?? Number.NaN,
      isOfPart: parts.includes(owners[candidate]),
      isOfLonger: isLongerThan(owners[candidate], term, model.source),
    }));
  },
  features: {
    "other direction: margin": ({ odds, rival }) => Math.max(Math.min(odds - rival, MARGIN.most), MARGIN.least),
    "other direction: rival": ({ rival }) => rival,
    "other direction: of a part of the term": ({ isOfPart }) => Number(isOfPart),
    "other direction: of a longer term": ({ isOfLonger }) => Number(isOfLonger),
  },
};
