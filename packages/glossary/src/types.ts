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

/** What a corpus tells of a term, on either side. */
export interface Usage {
  /** Occurrences in the term's corpus. */
  frequency: number;
  /** A tag of Universal Dependencies, such as `NOUN`. */
  partOfSpeech?: string;
  /** Other spellings and forms. */
  variants?: readonly string[];
  /** A sentence that holds the term. */
  example?: string;
}

export interface Explanation {
  signals: readonly { name: string; weight: number }[];
  /** `null` stands for the partner that a word lacks. */
  words: readonly { source: string | null; target: string | null; probability: number }[];
}

export interface Translation extends Usage {
  target: string;
  /** From 0 to 1. */
  score: number;
  explanation?: Explanation;
  /** Absent until someone has reviewed the pair. */
  status?: "accepted" | "rejected";
}

export interface Entry extends Usage {
  source: string;
  /** Best first; empty for an unanswered term. */
  translations: readonly Translation[];
}

/** Entries with the codes of their languages, as the aligner returns them. */
export interface BilingualGlossary {
  sourceLanguage: string;
  targetLanguage: string;
  glossary: readonly Entry[];
}
