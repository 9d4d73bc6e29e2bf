/** One row of a dictionary, a gold list or a ranking. */
export interface Pair {
  source: string;
  target: string;
}

/** A file's pairs. Those that it forbids are not among them, and `align` never proposes their targets. */
export type DictionaryPairs = Pair[] & { readonly forbidden?: readonly Pair[] };

/** Language codes or names, such as `en`, `en-US` or `English`. */
export interface Languages {
  source?: string;
  target?: string;
}

/** A sentence or a paragraph with its translation. */
export interface Segment extends Pair {
  /** Where it starts in its file, from 1. */
  line: number;
  /** As TMX and XLIFF give it. */
  id?: string;
}

/** A translation memory or a bilingual file. */
export interface Memory {
  /** The tags of its two sides, as far as it names them. */
  languages: Languages;
  /** They can be read once. */
  segments: Iterable<Segment>;
}

/** What a corpus tells of a term, on either side. */
export interface Usage {
  /** Occurrences in the term's corpus, which may be none. */
  frequency: number;
  /** A tag of Universal Dependencies, such as `NOUN`. */
  partOfSpeech?: string;
  /** Of a noun or noun phrase: `masculine`, `feminine`, `neuter`, or `common` in Dutch and Swedish. */
  gender?: string;
  /** Other spellings and forms. */
  variants?: string[];
  /** A sentence that holds the term. */
  example?: string;
}

/** Why a pair scored as it did. */
export interface Explanation {
  /** What each signal adds to the pair's log odds, beyond what it gives an average candidate. Strongest first. */
  signals: { name: string; weight: number }[];
  /** `null` stands for the partner that a word lacks. */
  words: { source: string | null; target: string | null; probability: number }[];
}

/** A text with a term in it: `before + match + after`. */
export interface MarkedText {
  before: string;
  match: string;
  after: string;
}

/** What memories and translated documents say of a pair. */
export interface PairSegments {
  /** The segments in which the source is translated so. */
  count: number;
  /** The segments that hold the source. */
  of: number;
  example?: { source: MarkedText; target: MarkedText };
}

/** What they say of a source term. */
export interface EntrySegments {
  /** The segments that hold it. */
  count: number;
  /** Each translation that translators used, with its segments, the commonest first. More than one may be an inconsistency. */
  renderings: { target: string; count: number }[];
}

export interface Translation extends Usage {
  target: string;
  /** From 0 to 1: the probability that the pair is right, or with a published method a similarity. */
  score: number;
  explanation?: Explanation;
  /** Absent if no segment holds the source. */
  segments?: PairSegments;
  /** Absent until someone has reviewed the pair. */
  status?: "accepted" | "rejected";
}

export interface Entry extends Usage {
  source: string;
  /** Best first; empty for an unanswered term. */
  translations: Translation[];
  /** Absent if no segment holds the term. */
  segments?: EntrySegments;
}

/** Entries with the codes of their languages, as the aligner returns them. */
export interface BilingualGlossary {
  sourceLanguage: string;
  targetLanguage: string;
  glossary: readonly Entry[];
}

/** A reviewer's verdict on a pair. A term may have several accepted translations. */
export interface Decision extends Pair {
  readonly status: "accepted" | "rejected";
}
