import { findCandidate, keyOf, type Side, termOf } from "@phrasalign/model";
import type { Termhood } from "@phrasalign/termhood";

/** Which of a corpus's terms are wanted. */
export interface TermFilter {
  /** Terms that are known or unwanted, in any of their forms, or a function that is called for them with the corpus's language. */
  readonly exclude?: readonly string[] | ((language: string) => Promise<readonly string[]>);
  /** Leaves out the candidates whose probability of being a term is less. */
  readonly minTermhood?: number;
}

export const readExcluded = async ({ exclude = [] }: TermFilter, language: string): Promise<readonly string[]> =>
  typeof exclude === "function" ? exclude(language) : exclude;

/** The terms that are no form of an excluded one. */
export function without(excluded: readonly string[], terms: readonly string[], side: Side): string[] {
  const key = (text: string): string => keyOf(termOf(text, side).words) || text;
  const keys = new Set(excluded.map(key));
  return terms.filter((text) => !keys.has(key(text)));
}

/** The places of the candidates that pass the filter and are used outside boilerplate, in the candidates' own order. */
export function wantedPlaces(
  side: Side,
  { probabilities, uses }: Termhood,
  excluded: readonly string[],
  { minTermhood = 0, maxWords = Infinity }: TermFilter & { readonly maxWords?: number },
): number[] {
  const places = new Set(excluded.map((text) => findCandidate(text, side)));
  // A look-up gives one reading of a form, so a homograph in another word class is matched as it is written.
  const texts = new Set(excluded);
  return [...side.candidates.keys()].filter((at) => {
    const { text, length } = side.candidates[at];
    return (
      uses[at] > 0 && probabilities[at] >= minTermhood && length <= maxWords && !places.has(at) && !texts.has(text)
    );
  });
}
