/** A word or phrase that may be a term. Variants in inflection, linking words, spaces and hyphens are one candidate. */
export interface Candidate {
  /** Its dictionary form. */
  readonly text: string;
  /** Its content words, with the numbers, letters and negations that tell it apart, as ids in the corpus's vocabulary. */
  readonly words: number[];
  /** The words of those of its uses that were tagged otherwise. */
  readonly otherWords?: number[][];
  /** Its number of tokens, linking words included. */
  readonly length: number;
  /** Its head's tag, as an index in `TAGS`. */
  readonly tag: number;
  /** Its head noun's gender, such as `feminine`, in a language whose genders are predicted. */
  readonly gender?: string;
  readonly frequency: number;
  /** How many of its occurrences are not inside a longer candidate that recurs. */
  readonly standalone: number;
  /** How much it behaves as a term of its own: a weighed frequency, above 0. */
  readonly termhood: number;
  /** Its other spellings and inflections in the corpus, commonest first. */
  readonly variants?: string[];
  /** As the corpus gives it, with one of the two in brackets. */
  readonly acronym?: string;
}
