import type { ListedTerm, TermDetail } from "../../../src/schemas/index.js";
import { SHOWN_TRANSLATIONS } from "../../../src/schemas/limits.js";
import { call, type Glossary } from "../api/call.js";
import { OpenTerm } from "./open-term.js";
import type { Outbox } from "./outbox.js";
import { type Filter, type Found, TermWindow } from "./term-window.js";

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
    return call("getTerm", { glossary: this.glossary, query: { term, top: SHOWN_TRANSLATIONS } });
  }

  async fetchAndShow(phrase: string): Promise<OpenTerm> {
    const stamp = this.outbox.settled;
    return this.show(await this.fetchTerm(phrase), stamp);
  }

  /** Fetches the list around the term that a phrase names, and opens that term, or else the phrase. */
  async find(phrase: string, { filter, picked }: { filter?: Filter; picked?: string } = {}): Promise<void> {
    await this.outbox.flush();
    await this.showFound(phrase, await this.list.loadAround(phrase, filter));
    const { open } = this;
    if (picked === undefined || !open) return;
    await open.complete();
    if (open.state.candidates.some(({ target }) => target === picked)) open.picked = picked;
  }

  /** Fetches the top of another list, or its stretch around the term that a phrase names. */
  async filter(filter: Filter, phrase?: string): Promise<Found | undefined> {
    await this.outbox.flush();
    return this.list.loadAround(phrase, filter, 0);
  }

  async showFound(phrase: string, found: Found | undefined): Promise<void> {
    const row = this.list.row(found?.index ?? -1);
    if (row && row.source === found?.source) this.show(row, this.list.stamp, found.index);
    else (await this.fetchAndShow(found?.source ?? phrase)).isUnlisted = !found;
  }

  /** Fetches the list and a term again, by default the open one, after a change to many terms. */
  async reopen(term = this.open?.term.source): Promise<void> {
    if (term !== undefined) return this.find(term, { picked: this.open?.picked });
    await this.outbox.flush();
    await this.list.load();
    await this.openAt(0);
  }

  /** Opens a row of a list that was just loaded, or nothing if it is empty. */
  async openAt(index: number): Promise<void> {
    this.open = undefined;
    this.list.place("", index);
    await this.goTo(index);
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
