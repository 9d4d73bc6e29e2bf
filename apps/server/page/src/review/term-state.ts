import type { Change, Decision, ListedTerm, TermDetail, TermStatus, Translation } from "../../../src/schemas/index.js";

export type Verdict = Decision["status"];

/** One that was typed, or rejected before the term was opened, has only its text. */
export interface Candidate extends Partial<Omit<Translation, "status">> {
  readonly target: string;
  readonly verdict?: Verdict;
}

export interface TermState {
  readonly status: TermStatus;
  readonly candidates: readonly Candidate[];
}

/** A term as the server gave it, with the changes that were made since. Candidates keep their order. */
export function termState(term: ListedTerm | TermDetail, changes: readonly Change[]): TermState {
  const candidates = new Map<string, Candidate>(
    term.translations.map(({ status, ...translation }) => [translation.target, { ...translation, verdict: status }]),
  );
  for (const { target, status } of [...("decisions" in term ? term.decisions : []), ...changes]) {
    candidates.set(target, { ...candidates.get(target), target, verdict: status ?? undefined });
  }
  const verdicts = Array.from(candidates.values(), ({ verdict }) => verdict);
  const decided = (["accepted", "rejected"] as const).find((verdict) => verdicts.includes(verdict));
  return { status: changes.length > 0 ? (decided ?? "pending") : term.status, candidates: [...candidates.values()] };
}

/** The accepted translation, or else the best that is not rejected. */
export function leadingCandidate({ candidates }: TermState): Candidate | undefined {
  return candidates.find(({ verdict }) => verdict === "accepted") ?? candidates.find(({ verdict }) => !verdict);
}
