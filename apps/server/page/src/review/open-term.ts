import type { Change, ListedTerm, TermDetail } from "../../../src/schemas/index.js";
import { messageOf } from "../api/call.js";
import type { Outbox } from "./outbox.js";
import { type Candidate, leadingCandidate, type TermState, termState, type Verdict } from "./term-state.js";

/** The term under review. It is shown at once from its row of the list, and in full when the server has answered. */
export class OpenTerm {
  /** The highlighted translation. Only the reviewer moves it: an answer that ranks another first does not. */
  picked?: string;
  error?: string;
  private loading?: Promise<void>;

  constructor(
    public term: ListedTerm | TermDetail,
    private stamp: number,
    private readonly outbox: Outbox,
    private readonly ask: (source: string) => Promise<TermDetail>,
  ) {
    this.picked = leadingCandidate(this.state)?.target;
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
    const stamp = this.outbox.settled;
    this.loading ??= this.ask(this.term.source).then(
      (detail) => {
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
        this.picked ??= leadingCandidate(this.state)?.target;
      },
      (error) => {
        this.error = messageOf(error);
        this.loading = undefined;
      },
    );
    return this.loading;
  }

  /** Fetches the decisions again. The candidates stay in their places. */
  async refresh(): Promise<void> {
    await this.complete();
    if (!this.isComplete) return;
    const stamp = this.outbox.settled;
    const { status, decisions } = await this.ask(this.term.source);
    const translations = this.term.translations.map((one) => ({ ...one, status: undefined }));
    this.term = { ...this.term, status, decisions, translations };
    this.stamp = stamp;
  }

  /** The changes that give `targets` a verdict, and those that take it back. Both are empty if nothing would change. */
  changesTo(targets: readonly string[], status: Verdict | null): { changes: Change[]; undo: Change[] } {
    const { source } = this.term;
    const verdicts = new Map(this.state.candidates.map(({ target, verdict }) => [target, verdict]));
    const undo = targets
      .map((target) => ({ source, target, status: verdicts.get(target) ?? null }))
      .filter((before) => before.status !== status);
    return { changes: undo.map((before) => ({ ...before, status })), undo };
  }
}
