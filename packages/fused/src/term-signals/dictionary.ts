import type { TermSignal } from "./signal.js";

/** What the user's dictionary lists for the whole term. */
export const dictionary: TermSignal<{ readonly isListed: boolean; readonly hasTerm: boolean }> = {
  propose: ({ term, search }) => search.listed(term),
  rows({ term, search }, matches) {
    const listed = search.listed(term);
    return matches.map(({ candidate }) => ({ isListed: listed.includes(candidate), hasTerm: listed.length > 0 }));
  },
  features: {
    "dictionary: listed": ({ isListed }) => Number(isListed),
    "dictionary: has the term": ({ hasTerm }) => Number(hasTerm),
  },
};
