import { messageOf } from "../api/call.js";
import { RETRY_MS } from "../api/connection.js";
import { type Action, termOf } from "./action.js";
import type { Refusal } from "./refusals.js";

interface Listeners {
  onChange(): void;
  onRefusal(): void;
}

/** Actions on their way to the server: in order, each a step of the history, and again until they arrive. */
export class Outbox {
  /** Every action on this page. */
  private readonly log: Action[] = [];
  private sending?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  /** How many actions the server is done with. An answer to a request that is made now reflects these. */
  settled = 0;
  /** Why the last attempt failed. */
  failure?: string;
  /** Those that wait for the reviewer's choice. */
  refusals: readonly Refusal[] = [];

  constructor(
    private readonly save: (action: Action) => Promise<Refusal | undefined>,
    private readonly listeners: Listeners,
  ) {}

  get unsaved(): number {
    return this.log.length - this.settled;
  }

  /** The actions on a term that an answer may lack, if it was asked for when `settled` was `stamp`. */
  since(stamp: number, source: string): Action[] {
    return this.log.slice(stamp).filter((action) => termOf(action) === source && !action.isRefused);
  }

  add(action: Action): void {
    this.log.push(action);
    this.listeners.onChange();
    void this.flush();
  }

  /** Resolves when all is saved, or an attempt has failed. */
  flush(): Promise<void> {
    if (this.unsaved > 0) this.sending ??= this.sendAll();
    return this.sending ?? Promise.resolve();
  }

  /** Forgets the refusal of an action. */
  dismiss(action: Action): void {
    this.refusals = this.refusals.filter((refusal) => refusal.action !== action);
    this.listeners.onChange();
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    while (this.unsaved > 0) {
      const action = this.log[this.settled];
      try {
        await this.send(action);
      } catch (error) {
        action.isRepeated = true;
        this.failure = messageOf(error);
        this.retry = setTimeout(() => this.flush(), RETRY_MS);
        break;
      }
      this.settled++;
      this.failure = undefined;
      this.listeners.onChange();
    }
    this.sending = undefined;
    this.listeners.onChange();
  }

  private async send(action: Action): Promise<void> {
    // The reviewer has taken back what was refused, so there is nothing left to choose.
    if (action.undoes?.isRefused) {
      action.isRefused = true;
      return this.dismiss(action.undoes);
    }
    const refusal = await this.save(action);
    if (!refusal) return;
    action.isRefused = true;
    this.refusals = [...this.refusals, refusal];
    this.listeners.onRefusal();
  }
}
