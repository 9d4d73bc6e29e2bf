// Apart from their tables, so that users need no types of SQLite.

export interface GlossaryRow {
  source: string;
  /** `null` for a term that got no answer. */
  target: string | null;
  score: number;
  sourceFrequency: number;
  targetFrequency: number;
}

/** A reviewer's verdict on one pair. */
export interface DecisionRow {
  readonly sourceLanguage: string;
  readonly targetLanguage: string;
  readonly source: string;
  readonly target: string;
  readonly status: "accepted" | "rejected";
}

/** With a status of `null`, the decision on the pair is withdrawn. */
export type DecisionChange = Omit<DecisionRow, "status"> & { readonly status: DecisionRow["status"] | null };

/** Anything else that a review keeps, such as a concept or a step of its history. */
export interface RecordRow {
  readonly kind: string;
  /** Unique in its kind. */
  readonly name: string;
  readonly json: string;
}

/** With a `json` of `null`, the record is removed. */
export type RecordChange = Omit<RecordRow, "json"> & { readonly json: string | null };

/** All that reviewers have decided, oldest first. It belongs to the file, and to none of its language pairs. */
export interface ReviewRows {
  readonly decisions: DecisionRow[];
  readonly records: RecordRow[];
}

export interface ReviewChanges {
  readonly decisions: readonly DecisionChange[];
  readonly records: readonly RecordChange[];
}

/** The tags of two languages that were aligned. */
export interface LanguagePair {
  readonly source: string;
  readonly target: string;
}

/** Such as `en-fr` or `en-pt-BR`. */
export const pairName = ({ source, target }: LanguagePair): string => `${source}-${target}`;
