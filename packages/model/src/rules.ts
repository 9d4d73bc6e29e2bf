/** A term that must not be proposed. */
export interface Forbidden {
  readonly term: string;
  /** Its concept's terms in the other language. */
  readonly sources: readonly string[];
  /** The terms to use in its place. */
  readonly approved: readonly string[];
  /** Whether another concept approves it. It is then forbidden only as a translation of `sources`. */
  readonly hasOtherUse: boolean;
}

/** What a termbase says of one language's terms, apart from their pairs. */
export interface SideRules {
  readonly forbidden: readonly Forbidden[];
  /** Phrases that are not terms. */
  readonly dropped: readonly string[];
  /** From the documents' spelling to a reviewer's. */
  readonly spellings: ReadonlyMap<string, string>;
}

export interface Rules {
  readonly source: SideRules;
  readonly target: SideRules;
}
