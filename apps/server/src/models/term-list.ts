import { setImmediate, setTimeout } from "node:timers/promises";
import type { Pair } from "@phrasalign/aligner";
import { lowerLikeDropped, type Review, tidy } from "@phrasalign/aligner/review";
import type { Counts, TermPage, TermsQuery } from "../schemas/index.js";
import { inSlices } from "../threads/in-slices.js";
import { filterOf, findRow, foldedOf, ORDERS, type Order, type Row } from "./term-rows.js";
import { statusOf } from "./term-status.js";

/** How long a page that goes by scores waits for every ranking before it makes do: a reviewer would notice more. */
const RERANK_WAIT_MS = 250;

/** The orders that a new ranking can change. */
const RANKED_ORDERS: readonly Order[] = ["score", "doubt"];

const goesByScores = ({ minScore, maxScore, order = "glossary" }: TermsQuery): boolean =>
  minScore !== undefined || maxScore !== undefined || RANKED_ORDERS.includes(order);

/**
 * A model's glossary under review, followed by other terms that have a decision. Rankings that a decision affects are
 * made again in the background, and at once for a page that is asked for.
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
    // So that the first key of a search does not wait for it.
    void inSlices(this.saved, (row) => void foldedOf(row));
  }

  get settled(): boolean {
    return this.stale.size === 0;
  }

  /** Call it after the review has taken the changes. */
  update(changes: readonly Pair[]): void {
    for (const place of this.review.affectedBy(changes)) this.touch(this.saved[place]);
    // An added term that is accepted shows nothing else, so other terms' decisions do not bear on it.
    const sources = new Set(changes.map(({ source }) => source));
    for (const { status, entry } of this.added.values()) if (status !== "accepted") sources.add(entry.source);
    for (const source of sources) if (!this.covered.has(source)) this.updateAdded(source);
    this.sorted.delete("worth");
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
    const { status, order = "glossary", around, limit = Infinity } = query;
    if (!this.settled && goesByScores(query)) await Promise.race([this.settle(), setTimeout(RERANK_WAIT_MS)]);
    const counts: Counts = { all: 0, pending: 0, accepted: 0, rejected: 0 };
    const passing = this.passing(order, query);
    for (const row of passing) counts[row.status] = (counts[row.status] ?? 0) + 1;
    counts.all = passing.length - (counts.dropped ?? 0);
    const listed = passing.filter((row) => (status ? row.status === status : row.status !== "dropped"));
    const found = around ? findRow(this.inOrder(order), this.review.spellingOf(tidy(around))) : undefined;
    const index = found ? listed.indexOf(found) : -1;
    const offset = index < 0 ? (query.offset ?? 0) : Math.max(0, index - Math.floor(limit / 2));
    const rows = listed.slice(offset, offset + limit);
    const { settled } = this;
    await this.rerank(rows);
    return {
      total: listed.length,
      counts,
      new: this.saved.reduce((count, row) => count + Number(row.isNew === true && row.status !== "dropped"), 0),
      settled,
      offset,
      found: found && { source: found.entry.source, index: index < 0 ? undefined : index },
      terms: rows.map((row) => ({ ...row.entry, status: row.status })),
    };
  }

  /** The first translation of each pending term that passes the filter. */
  firstChoices(filter: TermsQuery): Pair[] {
    return this.passing("glossary", filter)
      .filter(({ status, entry }) => status === "pending" && entry.translations.length > 0)
      .map(({ entry }) => ({ source: entry.source, target: entry.translations[0].target }));
  }

  /** Stops the work in the background. */
  close(): void {
    this.stale.clear();
  }

  private passing(order: Order, filter: TermsQuery): Row[] {
    return this.inOrder(order).filter(filterOf(filter, filter.search ? this.review.usualFormOf(filter.search) : ""));
  }

  private updateAdded(source: string): void {
    const known = this.added.get(source);
    const row = known ?? { entry: { source, frequency: 0, translations: [] }, status: "pending", isAdded: true };
    this.touch(row);
    const isListed = row.status !== "pending" || this.review.decisionsOn(source).length > 0;
    if (isListed !== (known !== undefined)) this.sorted.clear();
    if (isListed) return void this.added.set(source, row);
    this.added.delete(source);
    this.stale.delete(row);
  }

  /** Whether a term has run out of translations shows only once it is ranked again. */
  private touch(row: Row): void {
    row.status = statusOf(this.review, row.entry.source, () => row.status !== "rejected");
    this.stale.add(row);
  }

  private rerank(rows: Iterable<Row>): Promise<void> {
    const { review } = this;
    return inSlices(rows, async (row) => {
      if (!this.stale.has(row)) return;
      const { source, frequency } = row.entry;
      const isSettled = row.isAdded && row.status === "accepted";
      if (!isSettled) await review.prepare([source]);
      if (!this.stale.has(row)) return;
      [row.entry] = review.translate([source], { ...review.ranking, ...(isSettled && { top: 1 }) });
      row.status = statusOf(review, source, () => review.translate([source], { top: 1 })[0].translations.length > 0);
      row.folded = undefined;
      foldedOf(row);
      this.stale.delete(row);
      for (const order of RANKED_ORDERS) this.sorted.delete(order);
      if (row.entry.frequency !== frequency) this.sorted.delete("frequency");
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
