/** In a table: a candidate that has no row, or a row that is no candidate. */
export const ABSENT = -1;

/** Which of a side's candidates have a row in a table, and which row. */
export interface TermRows {
  /** Each candidate's row, or `ABSENT`. */
  readonly rows: Int32Array;
  /** Each row's candidate, or `ABSENT`. */
  readonly candidates: Int32Array;
}

export function termRows(candidates: readonly number[], count: number): TermRows {
  const rows = new Int32Array(count).fill(ABSENT);
  for (const [row, candidate] of candidates.entries()) if (candidate !== ABSENT) rows[candidate] = row;
  return { rows, candidates: Int32Array.from(candidates) };
}
