import type { Change, ListedTerm, ModelInfo, TermDetail } from "../../../src/schemas/index.js";
import { call, messageOf } from "../api/call.js";
import { counted } from "../wording.js";
import { OpenTerm } from "./open-term.js";
import { Outbox } from "./outbox.js";
import { StepQueue } from "./step-queue.js";
import type { Verdict } from "./term-state.js";
import { type Filter, TermWindow } from "./term-window.js";

/** One thing that can be undone, and where the reviewer was. */
interface Done {
  readonly undo: readonly Change[];
  readonly summary: string;
  readonly place?: { readonly open: OpenTerm; readonly picked?: string; readonly index: number };
}

const VERBS = { accepted: "Accepted", rejected: "Rejected", withdrawn: "Reopened" };
const CANDIDATES = 5;
/** Rows held beyond those in view. */
const MARGIN = 15;

/** The review of one glossary. Every action is a step in one queue, so keys act in the order of their pressing. */
export class Review {
  readonly outbox: Outbox;
  readonly list: TermWindow;
  /** As the controls show it. The list follows. */
  filter: Filter = {};
  open?: OpenTerm;
  /** On a narrow screen, whether the term is shown in place of the list. */
  showsTerm = false;
  /** What was last done. */
  notice = "";
  problem?: string;
  private readonly params: { model: string };
  private readonly steps: StepQueue;
  private readonly history: Done[] = [];
  private isRefreshing = false;
  /** Those of the model when the review began, such as `en-fr`. */
  private languages?: string;

  constructor(
    readonly model: string,
    private readonly onChange: () => void,
  ) {
    const params = { model };
    this.params = params;
    this.outbox = new Outbox(
      (changes) => call("decide", { params, body: { changes, languages: this.languages } }),
      onChange,
    );
    this.list = new TermWindow(
      (query) => call("listTerms", { params, query }),
      () => this.outbox.settled,
    );
    this.steps = new StepQueue(onChange, (error, dropped) => {
      this.problem = `${messageOf(error)}${dropped > 0 ? ` Your last ${counted(dropped, "action")} had no effect.` : ""}`;
    });
  }

  /** Whether closing the page would lose something. */
  get isBusy(): boolean {
    return this.outbox.unsaved > 0 || this.steps.isRunning;
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** Opens the first term, unless the review is under way. False if it began while the model had other languages. */
  start({ sourceLanguage, targetLanguage }: ModelInfo): boolean {
    const languages = `${sourceLanguage}-${targetLanguage}`;
    this.languages ??= languages;
    if (!this.list.counts) this.setFilter({});
    return this.languages === languages;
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
      this.open = undefined;
      await this.list.load(0, filter);
      this.problem = undefined;
      this.list.place("", 0);
      await this.goTo(0);
    }, "filter");
  }

  showTerm(isShown: boolean): void {
    this.showsTerm = isShown;
    this.onChange();
  }

  /** `term` is a row that was fetched at `stamp`. */
  openRow(term: ListedTerm, index: number, stamp: number): void {
    this.steps.add(() => void this.show(term, stamp, index));
    this.showTerm(true);
  }

  /** Opens any source phrase, listed or not, with `picked` highlighted if it is among the candidates. */
  lookUp(phrase: string, picked?: string): void {
    this.steps.add(() => this.fetchAndShow(phrase, picked));
    this.showTerm(true);
  }

  /** Opens the term that was searched for if the list shows it, and looks it up if the list has nothing. */
  finishSearch(): void {
    const phrase = this.filter.search?.trim();
    this.steps.add(async () => {
      if (phrase) await (this.list.total === 0 ? this.fetchAndShow(phrase) : this.goTo(this.list.indexOf(phrase) ?? 0));
    });
    this.showTerm(true);
  }

  move(step: 1 | -1): void {
    this.steps.add(() => this.advance(step));
  }

  jump(end: "first" | "last"): void {
    this.steps.add(async () => {
      await this.catchUp();
      await this.goTo(end === "first" ? 0 : this.list.total - 1);
    });
  }

  /** Highlights the candidate at the place that `choose` gives for the present one, if there is any. */
  pick(choose: (place: number) => number): void {
    this.withWholeTerm((open) => {
      const targets = open.state.candidates.map(({ target }) => target);
      open.picked = targets[choose(targets.indexOf(open.picked ?? ""))] ?? open.picked;
    });
  }

  /** For a click, which names the term and the translation that it hit. Without `verdict` it only highlights. */
  choose(open: OpenTerm, target: string, verdict?: Verdict | null): void {
    this.steps.add(() => {
      open.picked = target;
      if (verdict !== undefined) this.decide(open, [target], verdict);
    });
  }

  accept(then: "stay" | "advance"): void {
    this.steps.add(async () => {
      const { open } = this;
      if (open && open.picked === undefined) await open.complete();
      if (open?.picked !== undefined) this.decide(open, [open.picked], "accepted");
      if (then === "advance") await this.advance(1);
    });
  }

  /** It never leaves the term, so that one press too many cannot reject another term's translation. */
  reject(): void {
    this.withWholeTerm((open) => {
      if (open.picked !== undefined) this.decide(open, [open.picked], "rejected");
      open.picked = open.state.candidates.find(({ verdict }) => !verdict)?.target ?? open.picked;
    });
  }

  rejectRest(): void {
    this.withWholeTerm((open) => {
      const undecided = open.state.candidates.flatMap(({ target, verdict }) => (verdict ? [] : [target]));
      this.decide(open, undecided, "rejected");
      return this.advance(1);
    });
  }

  type(translation: string): void {
    this.withWholeTerm((open) => {
      this.decide(open, [translation], "accepted");
      open.picked = translation;
      return this.advance(1);
    });
  }

  undo(): void {
    this.steps.add(async () => {
      const done = this.history.pop();
      this.notice = done ? `Undone: ${done.summary}` : "Nothing to undo";
      if (!done) return;
      this.outbox.add(done.undo);
      if (!done.place) return this.reopen();
      const { open, picked, index } = done.place;
      this.open = Object.assign(open, { picked });
      this.list.place(open.term.source, index);
      await this.catchUp();
      if (!this.list.covers(index, index)) await this.list.load(index);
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
    const { undo } = await call("acceptAbove", { params: this.params, body: { minScore, search } });
    this.notice = `Accepted ${counted(undo.length, "term")}`;
    if (undo.length > 0) this.history.push({ undo, summary: this.notice });
    this.steps.add(() => this.reopen());
  }

  private withWholeTerm(step: (open: OpenTerm) => void | Promise<void>): void {
    this.steps.add(async () => {
      const { open } = this;
      await open?.complete();
      if (open) await step(open);
    });
  }

  private decide(open: OpenTerm, targets: readonly string[], verdict: Verdict | null): void {
    const { changes, undo } = open.changesTo(targets, verdict);
    if (changes.length === 0) return;
    const what = changes.length === 1 ? changes[0].target : counted(changes.length, "translation");
    const earlier = verdict === "accepted" && open.state.candidates.find((other) => other.verdict === "accepted");
    const synonym = earlier ? `, as a synonym of ${earlier.target}` : "";
    this.notice = `${VERBS[verdict ?? "withdrawn"]} ${open.term.source} → ${what}${synonym}`;
    const place = { open, picked: open.picked, index: this.list.cursor.index };
    this.history.push({ undo, summary: this.notice, place });
    this.outbox.add(changes);
  }

  private show(term: ListedTerm, stamp: number, index?: number): OpenTerm {
    this.open = new OpenTerm(term, stamp, this.outbox, (source) => this.fetchTerm(source));
    this.list.place(term.source, index);
    return this.open;
  }

  private fetchTerm(term: string): Promise<TermDetail> {
    return call("getTerm", { params: this.params, query: { term, top: CANDIDATES } });
  }

  private async fetchAndShow(phrase: string, picked?: string): Promise<void> {
    const stamp = this.outbox.settled;
    const open = this.show(await this.fetchTerm(phrase), stamp);
    if (open.state.candidates.some(({ target }) => target === picked)) open.picked = picked;
  }

  /** Fetches the list and the open term again, after a change to many terms. */
  private async reopen(): Promise<void> {
    await this.outbox.flush();
    await this.list.load();
    if (this.open) await this.fetchAndShow(this.open.term.source, this.open.picked);
  }

  /** Lets the list lose the rows that decisions took out of the filter, if the server can be reached. */
  private async catchUp(): Promise<void> {
    await this.outbox.flush();
    if (this.list.stamp < this.outbox.settled) await this.list.load();
  }

  private async advance(step: 1 | -1): Promise<void> {
    const { list } = this;
    const isHeld = (): boolean => list.covers(list.cursor.index - 1, list.cursor.index + 1);
    // Which row lies behind the cursor must not depend on how soon the last save was answered.
    if (step === -1 || !isHeld()) await this.catchUp();
    if (!isHeld()) await list.load(list.cursor.index);
    await this.goTo(list.neighbour(step));
  }

  private async goTo(index: number): Promise<void> {
    if (!this.list.covers(index, index)) await this.list.load(index);
    const row = this.list.row(index);
    if (row) this.show(row, this.list.stamp, index);
  }
}
