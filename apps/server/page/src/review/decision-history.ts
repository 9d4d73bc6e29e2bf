import type { Step } from "../../../src/schemas/index.js";
import { isolated } from "../writing-direction.js";
import { type Action, termOf, undoOf } from "./action.js";
import type { Navigation } from "./navigation.js";
import type { OpenTerm } from "./open-term.js";
import type { Outbox } from "./outbox.js";
import { type Choice, deciding, type Refusal } from "./refusals.js";
import type { Verdict } from "./term-state.js";

/** One thing that can be undone, and where the reviewer was. */
interface Done {
  readonly action: Action;
  readonly place?: { readonly open: OpenTerm; readonly picked?: string; readonly index: number };
  /** The term to open again, where there is no `place`. */
  readonly term?: string;
}

/** Records what the reviewer does on this page, and takes it back. */
export class DecisionHistory {
  private readonly done: Done[] = [];
  private last?: Action;

  constructor(
    private readonly outbox: Outbox,
    private readonly navigation: Navigation,
  ) {}

  get canUndo(): boolean {
    return this.done.some(({ action }) => !action.isRefused);
  }

  /** What was last done. */
  get notice(): string {
    return this.last && !this.last.isRefused ? this.last.summary : "";
  }

  tell(summary: string): void {
    this.last = { summary };
  }

  decide(open: OpenTerm, targets: readonly string[], verdict: Verdict | null): void {
    const changes = open.changesTo(targets, verdict);
    if (changes.length === 0) return;
    const earlier = verdict === "accepted" && open.state.candidates.find((other) => other.verdict === "accepted");
    this.actOn(open, deciding(changes, earlier ? `, as a synonym of ${isolated(earlier.target)}` : ""));
  }

  drop(open: OpenTerm, dropped: boolean): void {
    const term = open.term.source;
    const summary = `${dropped ? "Not a term:" : "Restored"} ${isolated(term)}`;
    this.actOn(open, { summary, drop: { term, dropped, was: null } });
  }

  choose(refusal: Refusal, { action }: Choice): void {
    this.outbox.dismiss(refusal.action);
    if (!action) return;
    this.done.push({ action, term: termOf(action) });
    this.send(action);
  }

  /** For a step that the server has made already, while `term` was open. */
  record({ id, summary }: Step, term?: string): void {
    this.last = { summary, step: id };
    this.done.push({ action: this.last, term });
  }

  /** Undoes any step of the server's history. That can be undone in turn. */
  undoStep({ id, summary }: Step): void {
    const action = undoOf({ summary, step: id });
    this.done.push({ action });
    this.send(action);
  }

  async undo(): Promise<void> {
    let done = this.done.pop();
    while (done?.action.isRefused) done = this.done.pop();
    if (!done) return this.tell("Nothing to undo");
    this.send(undoOf(done.action));
    if (!done.place) return this.navigation.reopen(done.term);
    const { open, picked, index } = done.place;
    open.picked = picked;
    await this.navigation.returnTo(open, index);
  }

  private actOn(open: OpenTerm, action: Action): void {
    this.done.push({ action, place: { open, picked: open.picked, index: this.navigation.list.cursor.index } });
    this.send(action);
  }

  private send(action: Action): void {
    this.last = action;
    this.outbox.add(action);
  }
}
