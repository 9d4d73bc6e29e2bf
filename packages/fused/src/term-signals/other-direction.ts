import type { TermSignal } from "./signal.js";

/** In nats. Beyond these, a claim is plainly won or lost. */
const MARGIN = { least: -12, most: 8 };

/** Whether another source term explains the candidate better. */
export const otherDirection: TermSignal<{ readonly odds: number; readonly rival: number }> = {
  rows({ term, model }, matches) {
    const { owners, best, second } = model.claims;
    return matches.map(({ candidate, odds }) => ({
      odds,
      rival: (owners[candidate] === term.candidate ? second[candidate] : best[candidate]) ?? Number.NaN,
    }));
  },
  features: {
    "other direction: margin": ({ odds, rival }) => Math.max(Math.min(odds - rival, MARGIN.most), MARGIN.least),
    "other direction: rival": ({ rival }) => rival,
  },
};
