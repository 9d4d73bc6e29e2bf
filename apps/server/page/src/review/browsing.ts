import type { ListedTerm } from "../../../src/schemas/index.js";
import type { Navigation } from "./navigation.js";
import { isSameFilter, type Place } from "./place.js";
import type { StepQueue } from "./step-queue.js";
import type { Filter, Found } from "./term-window.js";

/** How the reviewer gets about the list: by filters, by search and by moves. Each command is a step. */
export class Browsing {
  /** As the controls show it. The list follows. */
  filter: Filter = {};
  /** On a narrow screen, whether the term is shown in place of the list. */
  showsTerm = false;
  /** The term that the search names exactly. */
  match?: Found;
  isStarted = false;
  /** Whether the reviewer has gone somewhere from which Back should return. Whoever writes the address resets it. */
  hasLeft = false;
  private isTyping = false;
  /** The term to open once the filter's list has come. */
  private wanted?: string;

  constructor(
    private readonly steps: StepQueue,
    private readonly navigation: Navigation,
    private readonly onChange: () => void,
  ) {}

  get place(): Place {
    return { filter: this.filter, term: this.navigation.open?.term.source, showsTerm: this.showsTerm };
  }

  /** Whether the list on screen is the one that the controls ask for. */
  get isLoaded(): boolean {
    return this.navigation.list.filter === this.filter;
  }

  /** Goes to the place that an address names. */
  restore({ filter, term, showsTerm }: Place): void {
    // Back from a term to its list keeps the term that the reviewer has reached meanwhile.
    const isBackToList = this.showsTerm && !showsTerm && isSameFilter(filter, this.filter);
    Object.assign(this, { showsTerm, hasLeft: false, isTyping: false });
    if (isBackToList) this.onChange();
    else this.load(filter, term);
  }

  setFilter(change: Filter): void {
    // A search is one place, however many keys it took.
    const isTyping = "search" in change;
    this.hasLeft ||= !(isTyping && this.isTyping);
    this.isTyping = isTyping;
    this.load({ ...this.filter, ...change });
  }

  /** Asks again for a list that failed to come. */
  retry(): void {
    this.load(this.filter, this.wanted);
  }

  showTerm(isShown: boolean): void {
    this.hasLeft ||= isShown !== this.showsTerm;
    this.showsTerm = isShown;
    this.onChange();
  }

  /** `term` is a row that was fetched at `stamp`. */
  openRow(term: ListedTerm, index: number, stamp: number): void {
    this.visit(() => void this.navigation.show(term, stamp, index));
  }

  /** Opens the term that a phrase names, or else the phrase itself, with `picked` highlighted if it is a candidate. */
  lookUp(phrase: string, picked?: string): void {
    this.visit(() => this.navigation.find(phrase, { filter: this.filter, picked }));
  }

  /** Opens a phrase that is not listed, as it is spelled. */
  add(phrase: string): void {
    this.visit(async () => {
      (await this.navigation.fetchAndShow(phrase)).isUnlisted = true;
    });
  }

  /** Never opens a longer term that holds the phrase: what is typed next would go to that one. */
  finishSearch(): void {
    const phrase = this.filter.search?.trim();
    if (phrase) this.visit(() => this.navigation.showFound(phrase, this.match));
    else this.showTerm(true);
  }

  move(step: 1 | -1): void {
    this.steps.add(() => this.navigation.advance(step));
  }

  jump(end: "first" | "last"): void {
    this.hasLeft = true;
    this.steps.add(async () => {
      await this.navigation.catchUp();
      await this.navigation.goTo(end === "first" ? 0 : this.navigation.list.total - 1);
    });
  }

  private visit(step: () => void | Promise<void>): void {
    Object.assign(this, { isStarted: true, hasLeft: true, isTyping: false });
    this.steps.add(step);
    this.showTerm(true);
  }

  private load(filter: Filter, term?: string): void {
    Object.assign(this, { filter, wanted: term, isStarted: true });
    this.onChange();
    this.steps.add(async () => {
      const { navigation } = this;
      const phrase = filter.search?.trim();
      if (phrase || !term) this.match = await navigation.filter(filter, phrase);
      if (term) await navigation.find(term, { filter });
      else await navigation.openAt(this.match?.index ?? 0);
    }, "filter");
  }
}
