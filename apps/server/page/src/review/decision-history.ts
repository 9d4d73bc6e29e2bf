import type { Change } from "../../../src/schemas/index.js";
import { counted } from "../wording.js";
import { isolated } from "../writing-direction.js";
import type { Navigation } from "./navigation.js";
import type { OpenTerm } from "./open-term.js";
import type { Outbox } from "./outbox.js";
import type { Verdict } from "./term-state.js";

/** One thing that can be undone, and where the reviewer was. */
interface Done {
  readonly undo: readonly Change[];
  readonly summary: string;
  readonly place?: { readonly open: OpenTerm; readonly picked?: string; readonly index: number };
}

const VERBS = { accepted: "Accepted", rejected: "Rejected", withdrawn: "Reopened" };

/** Records decisions, and takes them back. */
export class DecisionHistory {
  /** What was last done. */
  notice = "";
  private readonly done: Done[] = [];

  constructor(
    private readonly outbox: Outbox,
    private readonly navigation: Navigation,
  ) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  decide(open: OpenTerm, targets: readonly string[], verdict: Verdict | null): void {
    const { changes, undo } = open.changesTo(targets, verdict);
    if (changes.length === 0) return;
    const what = changes.length === 1 ? isolated(changes[0].target) : counted(changes.length, "translation");
    const earlier = verdict === "accepted" && open.state.candidates.find((other) => other.verdict === "accepted");
    const synonym = earlier ? `, as a synonym of ${isolated(earlier.target)}` : "";
    this.notice = `${VERBS[verdict ?? "withdrawn"]} ${isolated(open.term.source)} → ${what}${synonym}`;
    const place = { open, picked: open.picked, index: this.navigation.list.cursor.index };
    this.done.push({ undo, summary: this.notice, place });
    this.outbox.add(changes);
  }

  /** For terms that the server has accepted in one go, with the changes that take them back. */
  recordAccepted(undo: readonly Change[]): void {
    this.notice = `Accepted ${counted(undo.length, "term")}`;
    if (undo.length > 0) this.done.push({ undo, summary: this.notice });
  }

  async undo(): Promise<void> {
    const done = this.done.pop();
    this.notice = done ? `Undone: ${done.summary}` : "Nothing to undo";
    if (!done) return;
    this.outbox.add(done.undo);
    if (!done.place) return this.navigation.reopen();
    const { open, picked, index } = done.place;
    open.picked = picked;
    await this.navigation.returnTo(open, index);
  }
}
