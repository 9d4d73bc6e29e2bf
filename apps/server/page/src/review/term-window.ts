import pLimit from "p-limit";
import type { Counts, ListedTerm, TermPage, TermsQuery } from "../../../src/schemas/index.js";

/** Only orders that no decision changes, so that a row's neighbours stay its neighbours. */
export type Filter = Pick<TermsQuery, "search" | "status" | "minScore" | "maxScore" | "new"> & {
  readonly order?: "glossary" | "frequency" | "alphabet";
};

export type Found = NonNullable<TermPage["found"]>;

/** Several screens of rows, in an answer that is still quick to fetch after each decision. */
const WINDOW_ROWS = 150;

/**
 * The stretch of the filtered list that the page holds, and the reviewer's place in it. The stretch is always one
 * answer of the server: pages asked for at different times would overlap or leave gaps as decisions thin out the list.
 */
export class TermWindow {
  filter: Filter = {};
  total = 0;
  counts?: Counts;
  /** How many terms the latest alignment added. */
  newTerms = 0;
  /** False while the server is still ranking terms again. */
  isSettled = true;
  /** The outbox's count when the rows were asked for. */
  stamp = 0;
  /** The open term's row. If the term is not in the list, `isListed` is false and this is the row after its place. */
  cursor = { index: 0, source: "", isListed: false };
  private offset = 0;
  private rows: readonly ListedTerm[] = [];
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly ask: (query: TermsQuery) => Promise<TermPage>,
    private readonly now: () => number,
  ) {}

  row(index: number): ListedTerm | undefined {
    return this.rows[index - this.offset];
  }

  holds(source: string): boolean {
    return this.rows.some((row) => row.source === source);
  }

  /** Whether every row from `first` to `last` that exists is held. */
  covers(first: number, last: number): boolean {
    return Math.max(first, 0) >= this.offset && Math.min(last + 1, this.total) <= this.offset + this.rows.length;
  }

  /** Puts the cursor on a term, or before row `index` if the term is not held. */
  place(source: string, index: number = this.cursor.index): void {
    const at = this.rows.findIndex((row) => row.source === source);
    this.cursor = { source, index: at < 0 ? Math.min(index, this.total) : this.offset + at, isListed: at >= 0 };
  }

  /** The row before or after the cursor, which may not exist. */
  neighbour(step: 1 | -1): number {
    return this.cursor.index + (step === 1 && !this.cursor.isListed ? 0 : step);
  }

  /** Fetches the rows around `index`, or else the same stretch again. */
  async load(index?: number): Promise<void> {
    await this.loadAround(undefined, undefined, index);
  }

  /** As `load`, but around the term that `phrase` names if the list has it. Loads run in turn. */
  loadAround(phrase?: string, filter?: Filter, index?: number): Promise<Found | undefined> {
    return this.inTurn(async () => {
      const asked = index === undefined ? this.offset : Math.max(0, index - WINDOW_ROWS / 2);
      const stamp = this.now();
      const page = await this.ask({ ...(filter ?? this.filter), around: phrase, offset: asked, limit: WINDOW_ROWS });
      const { offset } = page;
      const { index: at, source, isListed } = this.cursor;
      const wasHeld = this.covers(at, at);
      const following = wasHeld ? this.rows.slice(at - this.offset).map((row) => row.source) : [];
      const next = page.terms.findIndex((row) => following.includes(row.source));
      const isSameStretch = offset === this.offset;
      Object.assign(this, {
        offset,
        stamp,
        rows: page.terms,
        total: page.total,
        counts: page.counts,
        newTerms: page.new,
      });
      this.filter = filter ?? this.filter;
      this.isSettled = page.settled;
      this.place(source, isSameStretch && next >= 0 ? offset + next : at);
      // A term that was only scrolled out of the stretch is still in the list.
      if (!(wasHeld && isSameStretch) && !this.covers(at, at)) this.cursor.isListed ||= isListed;
      return page.found;
    });
  }
}
