import type { ListedTerm, MapPoint } from "../../../src/schemas/index.js";
import { LIMITS } from "../../../src/schemas/limits.js";
import { call, type Glossary } from "../api/call.js";

/** Where the glossary has a term of the map. */
export interface Listing {
  /** The listed source term that it is, or whose first translation it is. */
  readonly source?: string;
  /** Otherwise, the terms that have it as a further translation, likeliest first. */
  readonly candidateFor: readonly string[];
}

/** As many as a note has room for. */
const MOST_CANDIDATES = 3;

async function search(glossary: Glossary, text: string): Promise<ListedTerm[]> {
  const found: ListedTerm[] = [];
  for (;;) {
    const query = { search: text, offset: found.length, limit: LIMITS.pageTerms };
    const { terms } = await call("listTerms", { glossary, query });
    found.push(...terms);
    if (terms.length < LIMITS.pageTerms) return found;
  }
}

export async function listingOf(glossary: Glossary, { term, side }: MapPoint): Promise<Listing> {
  const isTerm = (text: string): boolean => text.toLowerCase() === term.toLowerCase();
  const listed = await search(glossary, term);
  if (side === "source") {
    const sources = listed.map(({ source }) => source);
    return { source: sources.includes(term) ? term : sources.find(isTerm), candidateFor: [] };
  }
  const places = listed
    .flatMap(({ source, translations }) =>
      translations.flatMap(({ target, score }, place) => (isTerm(target) ? { source, place, score } : [])),
    )
    .sort((a, b) => b.score - a.score);
  return {
    source: places.find(({ place }) => place === 0)?.source,
    candidateFor: places.slice(0, MOST_CANDIDATES).map(({ source }) => source),
  };
}
