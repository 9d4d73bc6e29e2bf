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
