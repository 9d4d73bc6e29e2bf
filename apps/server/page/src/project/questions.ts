import type { Picked } from "../files/dropped-files.js";

/** A file on its way to a slot. */
export interface Outgoing extends Picked {
  readonly slot: string;
  /** The server's name for its earlier version. */
  readonly replaces?: string;
}

/**
 * What the user must be told of one file:
 * - `edited`: it changed after it was sent, and the browser will not read it again.
 * - `unsent`: it could not be read, or the page was closed before its turn.
 * - `doubled`: another file has its name, and both are kept.
 */
export interface Question {
  readonly kind: "edited" | "unsent" | "doubled";
  readonly slot: string;
  readonly path: string;
  /** The server's name for the earlier file, if it has one. */
  readonly earlier?: string;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Whether a run would lack a file as the user last saw it. */
export const holdsUpRun = ({ kind }: Question): boolean => kind !== "doubled";

const keyOf = (job: string): string => `phrasalign-unsent-${job}`;

/** A browser forgets the chosen files with the page. Their names at least are kept, so that none goes missing unseen. */
export function rememberQuestions(job: string, questions: readonly Question[]): void {
  if (questions.length > 0) localStorage.setItem(keyOf(job), JSON.stringify(questions));
}

export function recallQuestions(job: string): Question[] {
  const kept = localStorage.getItem(keyOf(job));
  localStorage.removeItem(keyOf(job));
  return JSON.parse(kept ?? "[]");
}
