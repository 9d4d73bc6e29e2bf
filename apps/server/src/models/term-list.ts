import { setImmediate, setTimeout } from "node:timers/promises";
import type { Entry, Pair } from "@phrasalign/aligner";
import { lowerLikeDropped, type Review, tidy } from "@phrasalign/aligner/review";
import type { AcceptAbove, Counts, TermPage, TermStatus, TermsQuery } from "../schemas/index.js";
import { inSlices } from "../threads/in-slices.js";
import { fold } from "./fold.js";

interface Row {
  entry: Entry;
  status: TermStatus;
  /** Whether the latest alignment added it. */
  isNew?: boolean;
  /** Whether it is outside the saved glossary, and listed for its decisions. */
  isAdded?: boolean;
  /** The term and its translations, folded, one a line. Made on the first search. */
  text?: string;
}

/** How long a page waits for every ranking before it reranks its own terms alone: a reviewer would notice more. */
const RERANK_WAIT_MS = 250;

const scoreOf = ({ entry }: Row): number => entry.translations[0]?.score ?? 0;

function textOf(row: Row): string {
  row.text ??= [row.entry.source, ...row.entry.translations.map(({ target }) => target)].map(fold).join("\n");
  return row.text;
}

type Order = NonNullable<TermsQuery["order"]>;

const ORDERS: Record<Order, (a: Row, b: Row) => number> = {
  glossary: () => 0,
  worth: () => 0,
  score: (a, b) => scoreOf(b) - scoreOf(a),
  doubt: (a, b) => scoreOf(a) - scoreOf(b),
  frequency: (a, b) => b.entry.frequency - a.entry.frequency,
  alphabet: (a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b)),
};

/** The orders that a new ranking can change. */
const RANKED_ORDERS: readonly Order[] = ["score", "doubt", "frequency", "alphabet"];

export function statusOf(review: Review, term: string): TermStatus {
  if (review.isDropped(term)) return "dropped";
  const decisions = review.decisionsOn(term);
  if (decisions.length === 0) return "pending";
  return decisions.some(({ status }) => status === "accepted") ? "accepted" : "rejected";
}

function filterOf({ search = "", minScore = 0, maxScore = Infinity, new: onlyNew }: TermsQuery): (row: Row) => boolean {
  const wanted = fold(search);
  return (row) =>
    (minScore === 0 || scoreOf(row) >= minScore) &&
    scoreOf(row) <= maxScore &&
    (!onlyNew || row.isNew === true) &&
    (!wanted || textOf(row).includes(wanted));
}

/**
 * A model's glossary under review, followed by other terms that have a decision. A status is always current. Rankings
 * that a decision affects are made again in the background, and at once for a page that is asked for.
 */
export class TermList {
  private readonly saved: Row[];
  private readonly added = new Map<string, Row>();
  /** The sources of the saved rows, as decisions spell them. */
  private readonly covered: Set<string>;
  private readonly stale = new Set<Row>();
  private readonly sorted = new Map<Order, Row[]>();
  private settling?: Promise<void>;

  constructor(private readonly review: Review) {
    const fresh = new Set(review.report?.new.map((term) => review.spellingOf(term)));
    this.saved = review.glossary.map((entry) => ({ entry, status: "pending", isNew: fresh.has(entry.source) }));
    this.covered = new Set(review.glossary.map(({ source }) => tidy(source)));
    this.update(review.reviewed());
  }

  get settled(): boolean {
    return this.stale.size === 0;
  }

  /** Call it after the review has taken the changes. */
  update(changes: readonly Pair[]): void {
    for (const place of this.review.affectedBy(changes)) this.touch(this.saved[place]);
    // An added term that is accepted shows nothing else, so other terms' decisions do not bear on it.
    const sources = new Set(changes.map(({ source }) => source));
    for (const [source, { status }] of this.added) if (status !== "accepted") sources.add(source);
    for (const source of sources) {
      if (this.covered.has(source)) continue;
      const row = this.added.get(source) ?? {
        entry: { source, frequency: 0, translations: [] },
        status: "pending",
        isAdded: true,
      };
      this.added.set(source, row);
      this.touch(row);
      if (row.status !== "pending") continue;
      this.added.delete(source);
      this.stale.delete(row);
    }
    this.sorted.clear();
    // A failure comes up again in the next request that needs the ranking.
    this.settle().catch(() => {});
  }

  /** Resolves once no ranking is stale. */
  settle(): Promise<void> {
    this.settling ??= setImmediate()
      .then(() => this.rerank(this.stale))
      .finally(() => {
        this.settling = undefined;
      });
    return this.settling;
  }

  async page(query: TermsQuery): Promise<TermPage> {
    const { status, order = "glossary", offset = 0, limit } = query;
    if (!this.settled) await Promise.race([this.settle(), setTimeout(RERANK_WAIT_MS)]);
    const counts: Counts = { all: 0, pending: 0, accepted: 0, rejected: 0 };
    const passing = this.inOrder(order).filter(filterOf(query));
    for (const row of passing) counts[row.status] = (counts[row.status] ?? 0) + 1;
    counts.all = passing.length - (counts.dropped ?? 0);
    const listed = passing.filter((row) => (status ? row.status === status : row.status !== "dropped"));
    const rows = listed.slice(offset).slice(0, limit);
    const { settled } = this;
    await this.rerank(rows);
    return { total: listed.length, counts, settled, terms: rows.map((row) => ({ ...row.entry, status: row.status })) };
  }

  /** The first translation of each pending term that passes the filter. */
  firstChoices(filter: AcceptAbove): Pair[] {
    return this.saved
      .filter(filterOf(filter))
      .filter(({ status, entry }) => status === "pending" && entry.translations.length > 0)
      .map(({ entry }) => ({ source: entry.source, target: entry.translations[0].target }));
  }

  /** Stops the work in the background. */
  close(): void {
    this.stale.clear();
  }

  private touch(row: Row): void {
    row.status = statusOf(this.review, row.entry.source);
    this.stale.add(row);
  }

  private rerank(rows: Iterable<Row>): Promise<void> {
    return inSlices(rows, async (row) => {
      if (!this.stale.has(row)) return;
      const isSettled = row.isAdded && row.status === "accepted";
      if (!isSettled) await this.review.prepare([row.entry.source]);
      if (!this.stale.has(row)) return;
      [row.entry] = this.review.translate([row.entry.source], { ...this.review.ranking, ...(isSettled && { top: 1 }) });
      row.text = undefined;
      this.stale.delete(row);
      for (const order of RANKED_ORDERS) this.sorted.delete(order);
    });
  }

  private inOrder(order: Order): Row[] {
    const saved = (): Row[] =>
      order === "worth" ? lowerLikeDropped(this.review.model, this.saved, ({ entry }) => entry.source) : this.saved;
    const rows = this.sorted.get(order) ?? [...saved(), ...this.added.values()].sort(ORDERS[order]);
    this.sorted.set(order, rows);
    return rows;
  }
}
