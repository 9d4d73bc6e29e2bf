import type { ListedTerm, TermDetail } from "../../../src/schemas/index.js";
import { call, type Glossary } from "../api/call.js";
import { OpenTerm } from "./open-term.js";
import type { Outbox } from "./outbox.js";
import { TermWindow } from "./term-window.js";

/** Translations shown for a term: as many as can be compared at a glance. */
const CANDIDATES = 5;

/** Where the reviewer is: the list and the open term. Call its methods from a step, so that no two moves overlap. */
export class Navigation {
  readonly list: TermWindow;
  open?: OpenTerm;

  constructor(
    private readonly glossary: Glossary,
    private readonly outbox: Outbox,
  ) {
    this.list = new TermWindow(
      (query) => call("listTerms", { glossary, query }),
      () => outbox.settled,
    );
  }

  /** Goes back to a term that was open before, in row `index`. */
  async returnTo(open: OpenTerm, index: number): Promise<void> {
    this.open = open;
    this.list.place(open.term.source, index);
    await this.catchUp();
    if (!this.list.covers(index, index)) await this.list.load(index);
  }

  show(term: ListedTerm, stamp: number, index?: number): OpenTerm {
    this.open = new OpenTerm(term, stamp, this.outbox, (source) => this.fetchTerm(source));
    this.list.place(term.source, index);
    return this.open;
  }

  private fetchTerm(term: string): Promise<TermDetail> {
    return call("getTerm", { glossary: this.glossary, query: { term, top: CANDIDATES } });
  }

  async fetchAndShow(phrase: string, picked?: string): Promise<void> {
    const stamp = this.outbox.settled;
    const open = this.show(await this.fetchTerm(phrase), stamp);
    if (open.state.candidates.some(({ target }) => target === picked)) open.picked = picked;
  }

  /** Fetches the list and the open term again, after a change to many terms. */
  async reopen(): Promise<void> {
    await this.outbox.flush();
    await this.list.load();
    if (this.open) await this.fetchAndShow(this.open.term.source, this.open.picked);
  }

  /** Lets the list lose the rows that decisions took out of the filter, if the server can be reached. */
  async catchUp(): Promise<void> {
    await this.outbox.flush();
    if (this.list.stamp < this.outbox.settled) await this.list.load();
  }

  async advance(step: 1 | -1): Promise<void> {
    const { list } = this;
    const isHeld = (): boolean => list.covers(list.cursor.index - 1, list.cursor.index + 1);
    // Which row lies behind the cursor must not depend on how soon the last save was answered.
    if (step === -1 || !isHeld()) await this.catchUp();
    if (!isHeld()) await list.load(list.cursor.index);
    await this.goTo(list.neighbour(step));
  }

  async goTo(index: number): Promise<void> {
    if (!this.list.covers(index, index)) await this.list.load(index);
    const row = this.list.row(index);
    if (row) this.show(row, this.list.stamp, index);
  }
}
