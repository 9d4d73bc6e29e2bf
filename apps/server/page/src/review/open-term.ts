import type { ListedTerm, TermDetail } from "../../../src/schemas/index.js";
import { SHOWN_TRANSLATIONS } from "../../../src/schemas/limits.js";
import { messageOf } from "../api/call.js";
import type { NamedChange } from "./action.js";
import type { Outbox } from "./outbox.js";
import { type Candidate, leadingCandidate, type TermState, termState, type Verdict } from "./term-state.js";

/** What the server scores a pair that a reviewer has accepted, under any spelling of the term. */
const APPROVED_SCORE = 1;

/** An open term keeps the same few translations, the rejected ones among them, until all of those are rejected. */
function asShown(detail: TermDetail): TermDetail {
  if (detail.status !== "pending") return detail;
  return { ...detail, translations: detail.translations.slice(0, SHOWN_TRANSLATIONS - detail.decisions.length) };
}

/** The term under review. It is shown at once from its row of the list, and in full when the server has answered. */
export class OpenTerm {
  /** The highlighted translation. A mere change of ranking does not move it while keys may be on their way. */
  picked?: string;
  /** What the page itself last highlighted. */
  private offered?: string;
  error?: string;
  /** Whether the glossary lacked it when it was looked up. */
  isUnlisted = false;
  private loading?: Promise<void>;

  constructor(
    public term: ListedTerm | TermDetail,
    private stamp: number,
    private readonly outbox: Outbox,
    private readonly ask: (source: string) => Promise<TermDetail>,
  ) {
    if ("decisions" in term) this.term = asShown(term);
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
    const detail = asShown(await this.ask(this.term.source));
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

  /** The changes that give `targets` a verdict, for those that do not have it. */
  changesTo(targets: readonly string[], status: Verdict | null): NamedChange[] {
    const { source } = this.term;
    const verdicts = new Map(this.state.candidates.map(({ target, verdict }) => [target, verdict]));
    return targets
      .map((target) => ({ source, target, status, was: verdicts.get(target) ?? null }))
      .filter(({ was }) => was !== status);
  }
}
