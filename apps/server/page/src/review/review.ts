import type { ListedTerm } from "../../../src/schemas/index.js";
import { call, type Glossary, messageOf } from "../api/call.js";
import { counted } from "../wording.js";
import { DecisionCommands } from "./decision-commands.js";
import { DecisionHistory } from "./decision-history.js";
import { Navigation } from "./navigation.js";
import type { OpenTerm } from "./open-term.js";
import { Outbox } from "./outbox.js";
import { StepQueue } from "./step-queue.js";
import type { Filter, TermWindow } from "./term-window.js";

/** Rows held beyond those in view, so that the next are fetched before scrolling reaches them. */
const MARGIN = 15;

/** The review of one glossary. Every action is a step in one queue, so keys act in the order of their pressing. */
export class Review {
  readonly outbox: Outbox;
  readonly history: DecisionHistory;
  readonly decisions: DecisionCommands;
  /** As the controls show it. The list follows. */
  filter: Filter = {};
  /** On a narrow screen, whether the term is shown in place of the list. */
  showsTerm = false;
  problem?: string;
  private readonly steps: StepQueue;
  private readonly navigation: Navigation;
  private isRefreshing = false;

  constructor(
    readonly glossary: Glossary,
    private readonly onChange: () => void,
  ) {
    this.outbox = new Outbox((changes) => call("decide", { glossary, body: { changes } }), onChange);
    this.steps = new StepQueue(onChange, (error, dropped) => {
      this.problem = `${messageOf(error)}${dropped > 0 ? ` Your last ${counted(dropped, "action")} had no effect.` : ""}`;
    });
    this.navigation = new Navigation(glossary, this.outbox);
    this.history = new DecisionHistory(this.outbox, this.navigation);
    this.decisions = new DecisionCommands(this.steps, this.navigation, this.history);
  }

  get list(): TermWindow {
    return this.navigation.list;
  }

  get open(): OpenTerm | undefined {
    return this.navigation.open;
  }

  /** Whether closing the page would lose something. */
  get isBusy(): boolean {
    return this.outbox.unsaved > 0 || this.steps.isRunning;
  }

  /** Opens the first term, unless the review is under way. */
  start(): void {
    if (!this.list.counts) this.setFilter({});
  }

  /** Takes up what was decided elsewhere. If the server cannot be reached, the page stays as it is. */
  refresh(): void {
    this.steps.add(async () => {
      await this.outbox.flush();
      await Promise.allSettled([this.list.load(), this.open?.refresh()]);
    }, "refresh");
  }

  recover(): void {
    this.problem = undefined;
    if (this.list.filter === this.filter) this.steps.add(() => this.list.load());
    else this.setFilter({});
  }

  /** Keeps the rows in view held and up to date. `again` fetches them even if nothing was saved since. */
  async keepFresh(first: number, last: number, again = false): Promise<void> {
    const { list } = this;
    const isStale = again || list.stamp < this.outbox.settled;
    if (this.isRefreshing || this.steps.isRunning || this.problem || !list.counts) return;
    if (!isStale && list.covers(first - MARGIN, last + MARGIN)) return;
    this.isRefreshing = true;
    await list.load(isStale ? undefined : Math.round((first + last) / 2)).catch((error) => {
      this.problem = messageOf(error);
    });
    this.isRefreshing = false;
    this.onChange();
  }

  setFilter(change: Filter): void {
    const filter = { ...this.filter, ...change };
    this.filter = filter;
    this.onChange();
    this.steps.add(async () => {
      await this.outbox.flush();
      this.navigation.open = undefined;
      await this.list.load(0, filter);
      this.problem = undefined;
      this.list.place("", 0);
      await this.navigation.goTo(0);
    }, "filter");
  }

  showTerm(isShown: boolean): void {
    this.showsTerm = isShown;
    this.onChange();
  }

  /** `term` is a row that was fetched at `stamp`. */
  openRow(term: ListedTerm, index: number, stamp: number): void {
    this.steps.add(() => void this.navigation.show(term, stamp, index));
    this.showTerm(true);
  }

  /** Opens any source phrase, listed or not, with `picked` highlighted if it is among the candidates. */
  lookUp(phrase: string, picked?: string): void {
    this.steps.add(() => this.navigation.fetchAndShow(phrase, picked));
    this.showTerm(true);
  }

  /** Opens the term that was searched for if the list shows it, and looks it up if the list has nothing. */
  finishSearch(): void {
    const phrase = this.filter.search?.trim();
    this.steps.add(async () => {
      if (phrase)
        await (this.list.total === 0
          ? this.navigation.fetchAndShow(phrase)
          : this.navigation.goTo(this.list.indexOf(phrase) ?? 0));
    });
    this.showTerm(true);
  }

  move(step: 1 | -1): void {
    this.steps.add(() => this.navigation.advance(step));
  }

  jump(end: "first" | "last"): void {
    this.steps.add(async () => {
      await this.navigation.catchUp();
      await this.navigation.goTo(end === "first" ? 0 : this.list.total - 1);
    });
  }

  /** Resolves once every decision so far is on the server, and throws if one cannot be. */
  async saved(): Promise<void> {
    await this.steps.idle;
    await this.outbox.flush();
    if (this.outbox.unsaved > 0) throw new Error(`Some decisions are not saved yet. ${this.outbox.failure}`);
  }

  async acceptAbove(minScore: number): Promise<void> {
    await this.saved();
    const search = this.filter.search || undefined;
    const { undo } = await call("acceptAbove", { glossary: this.glossary, body: { minScore, search } });
    this.history.recordAccepted(undo);
    this.steps.add(() => this.navigation.reopen());
  }
}
