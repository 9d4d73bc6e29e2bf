import { LIMITS } from "../../../src/schemas/limits.js";
import type { ViewState } from "../route.js";
import type { Filter } from "./term-window.js";

/** Where the reviewer is, as far as the address holds it. */
export interface Place {
  readonly filter: Filter;
  readonly term?: string;
  readonly showsTerm: boolean;
}

const STATUSES = ["pending", "accepted", "rejected", "dropped"] as const;
const ORDERS = ["frequency", "alphabet"] as const;

/** By their names in the address. */
export const BANDS = {
  any: { label: "Any confidence", minScore: undefined, maxScore: undefined },
  high: { label: "80% or more", minScore: 0.8, maxScore: undefined },
  middle: { label: "50% to 80%", minScore: 0.5, maxScore: 0.8 },
  low: { label: "Up to 50%", minScore: undefined, maxScore: 0.5 },
};

function filterState({ search, status, minScore, maxScore, order, new: onlyNew }: Filter): ViewState {
  const [band] = Object.entries(BANDS).find(([, one]) => one.minScore === minScore && one.maxScore === maxScore) ?? [];
  return {
    search: search || undefined,
    status,
    confidence: band === "any" ? undefined : band,
    order,
    new: onlyNew ? "true" : undefined,
  };
}

export const isSameFilter = (a: Filter, b: Filter): boolean =>
  JSON.stringify(filterState(a)) === JSON.stringify(filterState(b));

/** A link with a term shows that term on a narrow screen too, unless it says `pane=list`. */
export function stateOf({ filter, term, showsTerm }: Place): ViewState {
  return { ...filterState(filter), term, pane: term && !showsTerm ? "list" : undefined };
}

/** Whatever it does not know, such as a mistyped status, it leaves out. */
export function placeOf(state: ViewState): Place {
  const { minScore, maxScore } = Object.entries(BANDS).find(([name]) => name === state.confidence)?.[1] ?? BANDS.any;
  const term = state.term?.trim().slice(0, LIMITS.termCharacters) || undefined;
  const filter = {
    search: state.search?.slice(0, LIMITS.termCharacters),
    status: STATUSES.find((status) => status === state.status),
    minScore,
    maxScore,
    order: ORDERS.find((order) => order === state.order),
    new: state.new ? true : undefined,
  };
  return { filter, term, showsTerm: term !== undefined && state.pane !== "list" };
}
