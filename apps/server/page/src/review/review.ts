import type { Step } from "../../../src/schemas/index.js";
import { type Glossary, messageOf } from "../api/call.js";
import { connection } from "../api/connection.js";
import { counted } from "../wording.js";
import { Browsing } from "./browsing.js";
import { DecisionCommands } from "./decision-commands.js";
import { DecisionHistory } from "./decision-history.js";
import { Freshness } from "./freshness.js";
import { Navigation } from "./navigation.js";
import type { OpenTerm } from "./open-term.js";
import { Outbox } from "./outbox.js";
import { saveAction } from "./save-action.js";
import { StepQueue } from "./step-queue.js";
import type { TermWindow } from "./term-window.js";

/** The parts of one glossary's review. Every command is a step in one queue, so keys act in the order of their pressing. */
export class Review {
  readonly outbox: Outbox;
  readonly history: DecisionHistory;
  readonly decisions: DecisionCommands;
  readonly browsing: Browsing;
  readonly freshness: Freshness;
  private readonly steps: StepQueue;
  private readonly navigation: Navigation;

  constructor(
    readonly glossary: Glossary,
    onChange: () => void,
  ) {
    const onRefusal = (): void => this.freshness.refresh();
    this.outbox = new Outbox((action) => saveAction(glossary, action), { onChange, onRefusal });
    this.steps = new StepQueue(onChange, (error, dropped) => {
      this.freshness.problem = messageOf(error);
      if (dropped > 0) this.history.tell(`Your last ${counted(dropped, "action")} had no effect`);
    });
    this.navigation = new Navigation(glossary, this.outbox);
    this.history = new DecisionHistory(this.outbox, this.navigation);
    this.browsing = new Browsing(this.steps, this.navigation, onChange);
    this.freshness = new Freshness(this.steps, this.outbox, this.navigation, this.browsing, onChange);
    this.decisions = new DecisionCommands(this.steps, this.navigation, this.history, this.freshness);
    connection.addEventListener("back", () => this.freshness.recover());
  }

  get list(): TermWindow {
    return this.navigation.list;
  }

  get open(): OpenTerm | undefined {
    return this.navigation.open;
  }

  /** Whether a command still waits for the server. */
  get isMoving(): boolean {
    return this.steps.isRunning;
  }

  /** Whether closing the page would lose something. */
  get isBusy(): boolean {
    return this.outbox.unsaved > 0 || this.outbox.refusals.length > 0 || this.isMoving;
  }

  /** Changes whenever the termbase may have. */
  get version(): number {
    return this.outbox.settled + this.freshness.refreshes;
  }

  /** Resolves once every decision so far is on the server, and throws if one cannot be. */
  async saved(): Promise<void> {
    await this.steps.idle;
    await this.outbox.flush();
    if (this.outbox.unsaved > 0) throw new Error(`Some decisions are not saved yet. ${this.outbox.failure}`);
  }

  /** Takes up a step that a dialog has made on the server, so that Undo reaches it. `term` is to be open after it. */
  made(step: Step | undefined, term?: string): void {
    if (step) this.history.record(step, this.open?.term.source);
    this.freshness.reopen(term);
  }
}
