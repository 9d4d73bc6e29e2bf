import { cellsOf } from "../tables/cells.js";
import { neighboursOf, strongestRival } from "../tables/rivals.js";
import { ABSENT } from "../tables/term-rows.js";
import { marginsOf, type Question, type TermSignal } from "./signal.js";

interface Row {
  readonly isKnown: boolean;
  readonly cosine: number;
  readonly csls: number;
  readonly margin: number;
  readonly overRival: number;
}

const UNKNOWN: Row = { isKnown: false, cosine: 0, csls: 0, margin: 0, overRival: 0 };

const rowOf = ({ term, model }: Question): number => model.contexts?.sides[0].rows[term.candidate ?? -1] ?? ABSENT;

/** Whether the two terms, taken whole, keep the same company. */
export const contexts: TermSignal<Row> = {
  propose(question) {
    const [compared, row] = [question.model.contexts, rowOf(question)];
    if (!compared || row === ABSENT) return [];
    return neighboursOf(compared.rivals.forward, row).map((target) => compared.sides[1].candidates[target]);
  },
  rows(question, matches) {
    const [compared, row] = [question.model.contexts, rowOf(question)];
    if (!compared || row === ABSENT) return undefined;
    const { sides, rivals } = compared;
    const [own, { rowStarts, columnIds, values }] = [cellsOf(sides[0].vectors, row), sides[1].vectors];
    const targets = matches.map(({ candidate }) => sides[1].rows[candidate]);
    const cosines = targets.map((target) => {
      let sum = 0;
      for (let at = rowStarts[target]; at < rowStarts[target + 1]; at++)
        sum += values[at] * (own.get(columnIds[at]) ?? 0);
      return sum;
    });
    const margins = marginsOf(cosines);
    return targets.map((target, at) => {
      if (target === ABSENT) return UNKNOWN;
      const cosine = cosines[at];
      const rival = strongestRival(rivals, target, (source) => source !== row);
      return {
        isKnown: true,
        cosine,
        csls: cosine - rivals.hubs[target] / 2,
        margin: margins[at],
        overRival: cosine - rival,
      };
    });
  },
  features: {
    "contexts: known": ({ isKnown }) => Number(isKnown),
    "contexts: cosine": ({ cosine }) => cosine,
    "contexts: less hubness": ({ csls }) => csls,
    "contexts: margin": ({ margin }) => margin,
    "contexts: over its rival": ({ overRival }) => overRival,
  },
};
