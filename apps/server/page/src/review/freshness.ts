import { messageOf } from "../api/call.js";
import type { Browsing } from "./browsing.js";
import type { Navigation } from "./navigation.js";
import type { Outbox } from "./outbox.js";
import type { StepQueue } from "./step-queue.js";

/** Rows held beyond those in view, so that the next are fetched before scrolling reaches them. */
const MARGIN = 15;

/** Keeps what is on screen true to the server: after a save, after changes elsewhere, and after a failure. */
export class Freshness {
  /** Why the screen may be out of date. */
  problem?: string;
  /** How often all was fetched anew. */
  refreshes = 0;
  private isLoading = false;

  constructor(
    private readonly steps: StepQueue,
    private readonly outbox: Outbox,
    private readonly navigation: Navigation,
    private readonly browsing: Browsing,
    private readonly onChange: () => void,
  ) {}

  /** Takes up what was decided elsewhere. If the server cannot be reached, the page stays as it is. */
  refresh(): void {
    if (!this.browsing.isStarted) return;
    this.steps.add(async () => {
      await this.outbox.flush();
      await Promise.allSettled([this.navigation.list.load(), this.navigation.open?.refresh()]);
      this.refreshes++;
    }, "refresh");
  }

  /** After a change that may bear on any term. Opens `term`, or else the open one again. */
  reopen(term?: string): void {
    if (!this.browsing.isStarted) return;
    this.steps.add(async () => {
      await this.navigation.reopen(term);
      this.refreshes++;
    });
  }

  recover(): void {
    this.problem = undefined;
    if (this.browsing.isStarted && !this.browsing.isLoaded) this.browsing.retry();
    else this.refresh();
  }

  /** Keeps the rows in view held and up to date. `again` fetches them even if nothing was saved since. */
  async keepRows(first: number, last: number, again = false): Promise<void> {
    const { list } = this.navigation;
    const isStale = again || list.stamp < this.outbox.settled;
    if (this.isLoading || this.steps.isRunning || this.problem || !list.counts) return;
    if (!isStale && list.covers(first - MARGIN, last + MARGIN)) return;
    this.isLoading = true;
    await list.load(isStale ? undefined : Math.round((first + last) / 2)).catch((error) => {
      this.problem = messageOf(error);
    });
    this.isLoading = false;
    this.onChange();
  }
}
