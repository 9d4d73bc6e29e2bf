import type { Decision, ListedTerm, TermDetail, TermStatus, Translation } from "../../../src/schemas/index.js";
import { SHOWN_TRANSLATIONS } from "../../../src/schemas/limits.js";
import type { Action } from "./action.js";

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

/** The status that the server will give, as far as the page can tell. A row of the list lacks the earlier rejections. */
function foreseenStatus(term: ListedTerm | TermDetail, candidates: readonly Candidate[]): TermStatus {
  if (candidates.some(({ verdict }) => verdict === "accepted")) return "accepted";
  const rejected = candidates.filter(({ verdict }) => verdict === "rejected").length;
  const isNoneLeft = "decisions" in term && rejected > 0 && rejected === candidates.length;
  return rejected >= SHOWN_TRANSLATIONS || isNoneLeft ? "rejected" : "pending";
}

/** A term as the server gave it, with the actions that were made since. Candidates keep their order. */
export function termState(term: ListedTerm | TermDetail, actions: readonly Action[]): TermState {
  const byTarget = new Map<string, Candidate>(
    term.translations.map(({ status, ...translation }) => [translation.target, { ...translation, verdict: status }]),
  );
  const changes = actions.flatMap(({ changes }) => changes ?? []);
  for (const { target, status } of [...("decisions" in term ? term.decisions : []), ...changes]) {
    byTarget.set(target, { ...byTarget.get(target), target, verdict: status ?? undefined });
  }
  const candidates = [...byTarget.values()];
  if (actions.length === 0) return { status: term.status, candidates };
  const isDropped = actions.findLast(({ drop }) => drop)?.drop?.dropped ?? term.status === "dropped";
  return { status: isDropped ? "dropped" : foreseenStatus(term, candidates), candidates };
}

/** The accepted translation, or else the best that is not rejected. */
export function leadingCandidate({ candidates }: TermState): Candidate | undefined {
  return candidates.find(({ verdict }) => verdict === "accepted") ?? candidates.find(({ verdict }) => !verdict);
}
