import type { Change } from "../../../src/schemas/index.js";
import { CallError, messageOf } from "../api/call.js";
import { RETRY_MS } from "../api/connection.js";

/** Invalid, for other languages, and too large: statuses that sending the same again cannot change. */
const REFUSALS = [400, 409, 413];

/** Decisions on their way to the server: in order, one request at a time, and again until they arrive. */
export class Outbox {
  /** Every change made on this page. */
  private log: Change[] = [];
  private sending?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  /** How many changes the server is done with. An answer to a request that is made now reflects these. */
  settled = 0;
  /** Why the last attempt failed. */
  failure?: string;
  /** Changes that the server will never take. */
  refused: { change: Change; reason: string }[] = [];

  constructor(
    private readonly post: (changes: Change[]) => Promise<unknown>,
    private readonly onChange: () => void,
  ) {}

  get unsaved(): number {
    return this.log.length - this.settled;
  }

  /** The changes to a term that an answer may lack, if it was asked for when `settled` was `stamp`. */
  since(stamp: number, source: string): Change[] {
    return this.log.slice(stamp).filter((change) => change.source === source);
  }

  add(changes: readonly Change[]): void {
    this.log = this.log.concat(changes);
    void this.flush();
  }

  /** Resolves when all is saved, or an attempt has failed. */
  flush(): Promise<void> {
    if (this.unsaved > 0) this.sending ??= this.sendAll();
    return this.sending ?? Promise.resolve();
  }

  dismissRefusals(): void {
    this.refused = [];
    this.onChange();
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    let size = Infinity;
    while (this.unsaved > 0) {
      const batch = this.log.slice(this.settled, this.settled + size);
      try {
        await this.post(batch);
      } catch (error) {
        if (!(error instanceof CallError) || !REFUSALS.includes(error.status)) {
          this.failure = messageOf(error);
          this.retry = setTimeout(() => this.flush(), RETRY_MS);
          break;
        }
        // A batch is refused whole, so it is halved until the change at fault stands alone.
        size = Math.ceil(batch.length / 2);
        if (batch.length > 1) continue;
        this.refused.push({ change: batch[0], reason: error.message });
        size = Infinity;
      }
      this.settled += batch.length;
      this.failure = undefined;
      this.onChange();
    }
    this.sending = undefined;
    this.onChange();
  }
}
