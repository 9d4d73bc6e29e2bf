import type { Entry } from "@phrasalign/glossary";

/** How a glossary differs from the one that it replaced, before any decision. */
export interface AlignmentReport {
  readonly new: string[];
  readonly gone: string[];
  /** The terms whose first translation is another. `null` stands for none. */
  readonly changed: { term: string; before: string | null; now: string | null }[];
}

const firstsOf = (glossary: readonly Entry[]): Map<string, string | null> =>
  new Map(glossary.map(({ source, translations }) => [source, translations[0]?.target ?? null]));

export function compareGlossaries(earlier: readonly Entry[], later: readonly Entry[]): AlignmentReport {
  const [old, fresh] = [firstsOf(earlier), firstsOf(later)];
  return {
    new: [...fresh.keys()].filter((term) => !old.has(term)),
    gone: [...old.keys()].filter((term) => !fresh.has(term)),
    changed: [...fresh].flatMap(([term, now]) => {
      const before = old.get(term);
      return before === undefined || before === now ? [] : [{ term, before, now }];
    }),
  };
}
