import type { Change, ListedTerm, TermDetail } from "../../../src/schemas/index.js";
import { messageOf } from "../api/call.js";
import type { Outbox } from "./outbox.js";
import { type Candidate, leadingCandidate, type TermState, termState, type Verdict } from "./term-state.js";

/** What the server scores a pair that a reviewer has accepted, under any spelling of the term. */
const APPROVED_SCORE = 1;

/** The term under review. It is shown at once from its row of the list, and in full when the server has answered. */
export class OpenTerm {
  /** The highlighted translation. A mere change of ranking does not move it while keys may be on their way. */
  picked?: string;
  /** What the page itself last highlighted. */
  private offered?: string;
  error?: string;
  private loading?: Promise<void>;

  constructor(
    public term: ListedTerm | TermDetail,
    private stamp: number,
    private readonly outbox: Outbox,
    private readonly ask: (source: string) => Promise<TermDetail>,
  ) {
    this.highlightLeading();
  }

  get isComplete(): boolean {
    return "decisions" in this.term;
  }

  get state(): TermState {
    return termState(this.term, this.outbox.since(this.stamp, this.term.source));
  }

  get candidate(): Candidate | undefined {
    return this.state.candidates.find(({ target }) => target === this.picked);
  }

  /** Fetches the other candidates and the reasons, once. It never rejects: see `error`. */
  complete(): Promise<void> {
    if (this.isComplete) return Promise.resolve();
    this.loading ??= this.load("approved").catch((error) => {
      this.error = messageOf(error);
      this.loading = undefined;
    });
    return this.loading;
  }

  /** Fetches the term again, after it may have changed elsewhere. */
  async refresh(): Promise<void> {
    await this.loading;
    await this.load("any");
  }

  /** `follows` tells which new first translation takes the highlight, if the reviewer has not moved it. */
  private async load(follows: "approved" | "any"): Promise<void> {
    const stamp = this.outbox.settled;
    const detail = await this.ask(this.term.source);
    if (this.picked === this.offered && (follows === "any" || detail.translations[0]?.score === APPROVED_SCORE)) {
      this.picked = undefined;
    }
    const rejected = detail.decisions.filter(({ status }) => status === "rejected");
    const shown = this.term.translations.filter(
      ({ target }) =>
        (target === this.picked || rejected.some((decision) => decision.target === target)) &&
        !detail.translations.some((translation) => translation.target === target),
    );
    const translations = [...detail.translations, ...shown.map((one) => ({ ...one, status: undefined }))];
    this.term = { ...detail, source: this.term.source, translations };
    this.stamp = stamp;
    this.error = undefined;
    if (this.picked === undefined) this.highlightLeading();
  }

  private highlightLeading(): void {
    this.picked = leadingCandidate(this.state)?.target;
    this.offered = this.picked;
  }

  /** The changes that give `targets` a verdict, and those that take it back. Both are empty if nothing would change. */
  changesTo(targets: readonly string[], status: Verdict | null): { changes: Change[]; undo: Change[] } {
    const { source } = this.term;
    const verdicts = new Map(this.state.candidates.map(({ target, verdict }) => [target, verdict]));
    const undo = targets
      .map((target) => ({ source, target, status: verdicts.get(target) ?? null, was: status }))
      .filter((before) => before.status !== status);
    return { changes: undo.map((before) => ({ ...before, status, was: before.status })), undo };
  }
}
