// A termbase, after TBX-Basic (ISO 30042). All of it is plain JSON, and a model file stores it as it is.

/**
 * A field that has no place of its own here, kept so that an export gives it back: an element of TBX, or a column of a
 * sheet. Only the readers and writers look inside.
 */
export interface ForeignField {
  /** The element's name, such as `descrip` or `transacGrp`. */
  readonly name: string;
  readonly attributes?: Readonly<Record<string, string>>;
  /** Text and nested fields, in their order. */
  readonly content: readonly (string | ForeignField)[];
  /**
   * Marks what a property was read from, where the file said more than the property holds: a definition with its
   * source, or `supersededTerm` for `forbidden`. It is written back as long as the property has that value.
   */
  readonly original?: boolean;
}

/** What a concept, one of its languages and a term can all have. */
export interface Annotated {
  readonly notes?: readonly string[];
  readonly fields?: readonly ForeignField[];
}

export const TERM_STATUSES = ["preferred", "admitted", "forbidden"] as const;

/** `forbidden` covers deprecated, superseded and obsolete terms. */
export type TermStatus = (typeof TERM_STATUSES)[number];

export interface ConceptTerm extends Annotated {
  /** A BCP 47 tag, such as `de` or `pt-BR`. */
  readonly language: string;
  readonly text: string;
  /** A term without one is approved, and comes after a preferred term and before an admitted one. */
  readonly status?: TermStatus;
  /** TBX-Basic's are `noun`, `verb`, `adjective`, `adverb`, `properNoun` and `other`. */
  readonly partOfSpeech?: string;
  /** TBX-Basic's are `masculine`, `feminine`, `neuter` and `other`. */
  readonly gender?: string;
  /** TBX-Basic's are `fullForm`, `acronym`, `abbreviation`, `shortForm`, `variant` and `phrase`. */
  readonly type?: string;
  /** A sentence that holds the term. */
  readonly context?: string;
  /** The term stays as it is in every language, as a product's name does. */
  readonly doNotTranslate?: boolean;
}

/** What is said of a concept in one language, beside its terms. */
export interface LanguageSection extends Annotated {
  readonly language: string;
  readonly definition?: string;
}

/** One meaning, with its terms in any number of languages. */
export interface Concept extends Annotated {
  /** Unique in its termbase. */
  readonly id: string;
  readonly subject?: string;
  readonly definition?: string;
  readonly terms: readonly ConceptTerm[];
  /** Only for the languages that have more than terms. */
  readonly sections?: readonly LanguageSection[];
}

export interface Termbase {
  readonly concepts: readonly Concept[];
  /** The language of the definitions and notes. A sheet has its column first. */
  readonly language?: string;
  /** What the file holds outside its concepts, such as TBX's header and back matter. */
  readonly fields?: readonly ForeignField[];
  /** Only of an exported sheet: the ids of the concepts whose rows nobody has changed since. */
  readonly unedited?: readonly string[];
}
