/** One row of a dictionary, a gold list or a ranking. */
export interface Pair {
  source: string;
  target: string;
}

/** Language codes or names, such as `en`, `en-US` or `English`. */
export interface Languages {
  source?: string;
  target?: string;
}

/** A file's pairs in file order, and the languages that the file itself gives for them. */
export interface Dictionary {
  pairs: Pair[];
  languages: Languages;
}

export interface Translation {
  target: string;
  /** From 0 to 1. */
  score: number;
  /** Occurrences in the target corpus. */
  frequency: number;
}

export interface Entry {
  source: string;
  /** Occurrences in the source corpus. */
  frequency: number;
  /** Best first; empty for an unanswered term. */
  translations: Translation[];
}
