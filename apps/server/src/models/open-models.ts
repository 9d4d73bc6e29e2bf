import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { type Remote, startThread } from "../threads/remote.js";
import type { ModelCalls, ModelSummary } from "./model-thread.js";

/** Before a model gives up its place, requests that were sent together get so long to arrive. A load takes far longer. */
const GATHER_MS = 50;
/** If every open model stays busy so long, one takes no more requests, or else a model might wait for ever. */
const PATIENCE_MS = 1000;

interface Model {
  /** Resolves once it has a place and is loaded. */
  readonly ready: Promise<Remote<ModelCalls>>;
  readonly requests: Set<Promise<unknown>>;
  /** Once it is loaded. */
  thread?: Remote<ModelCalls>;
}

/**
 * Keeps at most so many models in memory. Requests for another wait together for one load, which begins only when the
 * model that makes room has answered its own requests and is gone.
 */
export class OpenModels {
  loads = 0;
  /** The threads that run. */
  size = 0;
  /** Those that take requests, loaded or not. The least recently used is first. */
  private readonly models = new Map<string, Model>();
  private readonly closing = new Map<string, Promise<void>>();
  private readonly inTurn = pLimit(1);

  constructor(private readonly most: number) {}

  async use<Value>(
    id: string,
    path: string,
    ask: (calls: Remote<ModelCalls>["calls"]) => Promise<Value>,
    onSummary: (summary: ModelSummary) => void,
  ): Promise<Value> {
    if (this.models.get(id)?.thread?.calls.$closed) void this.shut(id);
    const model: Model = this.models.get(id) ?? this.open(id, path, onSummary);
    this.models.delete(id);
    this.models.set(id, model);
    const request = model.ready.then(({ calls }) => ask(calls));
    model.requests.add(request);
    try {
      return await request;
    } finally {
      model.requests.delete(request);
    }
  }

  /** Resolves once the model has answered the requests that it has, and its files are closed. */
  async shut(id: string): Promise<void> {
    const model = this.models.get(id);
    if (!model) return this.closing.get(id);
    this.models.delete(id);
    const closed: Promise<void> = Promise.allSettled([model.ready, ...model.requests])
      .then(() => model.thread && this.stop(model.thread))
      .finally(() => this.closing.get(id) === closed && this.closing.delete(id));
    this.closing.set(id, closed);
    return closed;
  }

  async close(): Promise<void> {
    await Promise.all([...this.closing.values(), ...[...this.models.keys()].map((id) => this.shut(id))]);
  }

  private open(id: string, path: string, onSummary: (summary: ModelSummary) => void): Model {
    // Closing a file drops all of the process's POSIX locks on it, so two threads must never share a model.
    const earlier = this.closing.get(id);
    const load = async (): Promise<Remote<ModelCalls>> => {
      await earlier;
      await this.inTurn(() => this.takePlace());
      this.loads++;
      const thread = startThread<ModelCalls>("models/model-thread.js", { onSummary });
      try {
        await thread.calls.open(path);
      } catch (error) {
        await this.stop(thread);
        // The next request tries again: the file may have been put right.
        if (this.models.get(id) === model) this.models.delete(id);
        throw error;
      }
      model.thread = thread;
      return thread;
    };
    const model: Model = { ready: load(), requests: new Set() };
    return model;
  }

  private async takePlace(): Promise<void> {
    for (let waited = 0; this.size >= this.most; waited += GATHER_MS) {
      await setTimeout(GATHER_MS);
      const loaded = [...this.models].filter(([, { thread }]) => thread);
      const idle = loaded.find(([, { requests }]) => requests.size === 0);
      const leaving = idle ?? (waited >= PATIENCE_MS ? loaded[0] : undefined);
      if (leaving && this.size >= this.most) await this.shut(leaving[0]);
    }
    this.size++;
  }

  private async stop(thread: Remote<ModelCalls>): Promise<void> {
    await Promise.allSettled([thread.calls.close()]);
    await thread.stop();
    this.size--;
  }
}
