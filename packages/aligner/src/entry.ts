/** What a corpus says of one of its terms. */
export interface Attestation {
  /** 0 if the corpus lacks the term. */
  readonly frequency: number;
  /** A Universal Dependencies tag. */
  readonly partOfSpeech?: string;
  readonly variants?: string[];
  /** A sentence that holds the term. */
  readonly example?: string;
}

/** Why a pair scored as it did. */
export interface Explanation {
  /** What each signal adds to the pair's log odds, beyond what it gives an average candidate. Strongest first. */
  readonly signals: { readonly name: string; readonly weight: number }[];
  /** The word-to-word match. A word with no partner has `null` on the other side. */
  readonly words: { readonly source: string | null; readonly target: string | null; readonly probability: number }[];
}

export interface Translation extends Attestation {
  readonly target: string;
  /** The probability that the pair is right. */
  readonly score: number;
  readonly explanation?: Explanation;
  /** Set if a reviewer has accepted the pair, whose score is then 1. */
  readonly status?: "accepted";
}

/** A source term with its translations, best first. It has none if it could not be answered. */
export interface Entry extends Attestation {
  readonly source: string;
  readonly translations: Translation[];
}
