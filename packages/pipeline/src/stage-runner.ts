import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { share as inSharedMemory, setThreads } from "@phrasalign/numeric";
import { contentKey, openCache, type StageCache, StoreError } from "@phrasalign/store";
import type { Emit, RunOptions } from "./options.js";
import { type Pending, Result } from "./result.js";
import { releaseOf, type Stage, type Step } from "./stage.js";
import { MOST_STAGES, WORTH_SHARING, type Workforce } from "./workforce.js";

export interface Sharding<Item> {
  /** How many shards an item fills, which is mostly a small fraction. */
  weigh(item: Item): number;
  /** What tells an item from any other. Without it, nothing is cached. */
  key?(item: Item): string;
}

/** How a long stage reports, and keeps what it needs to go on after a kill. Without a cache there is no `save`. */
export interface Work<State> {
  report(done: number): void;
  resume(): State | undefined;
  readonly save?: (state: State) => void;
}

/** Consecutive places whose weights reach 1. */
function shardsOf(places: readonly number[], weigh: (place: number) => number): number[][] {
  const shards: number[][] = [];
  let weight = 1;
  for (const place of places) {
    if (weight >= 1) [weight, shards[shards.length]] = [0, []];
    shards[shards.length - 1].push(place);
    weight += weigh(place);
  }
  return shards;
}

/** Shards that are handed out at once, which bounds the files and requests that a queue has open. */
const MOST_SHARDS = 128;

/**
 * Runs stages behind the cache, on worker threads or through a queue. A stage's key is made from the keys of its inputs,
 * so a cached result is found without loading anything that it was computed from.
 */
export class StageRunner {
  private readonly cache: StageCache | undefined;
  private readonly onEvent: Emit;
  private readonly threads: number;
  private readonly kept: Promise<void>[] = [];
  private isCacheFull = false;

  constructor(
    { cache, owner, threads = availableParallelism(), onEvent = () => {} }: RunOptions,
    private readonly workforce: Workforce,
  ) {
    this.cache = cache === undefined ? undefined : openCache(cache, owner);
    this.threads = threads;
    this.onEvent = (event) => (event.type !== "progress" || event.task) && onEvent(event);
  }

  /** Lets the threads load their code while this one is busy, unless the cache has the stage's result. */
  prepareFor({ name }: Step, { key }: Result<unknown>): void {
    if (!this.cache?.has(name, key)) this.workforce.start?.();
  }

  /**
   * `task` names the stage in progress events, and is empty for one too brief to show. Its kernels get `share` of the
   * threads, and at least one.
   */
  plan<Input extends object, Output>(
    stage: Stage<Input, Output>,
    inputs: NoInfer<Pending<Input>>,
    task: string,
    share = 0,
  ): Result<Output> {
    const input = Result.of(inputs);
    return this.cached(stage.name, contentKey(releaseOf(stage), input.key), task, async () => {
      const report = (done: number): unknown => done < 1 && this.onEvent({ type: "progress", task, done });
      return (await this.workforce.run({ stage, input: await input.get(), share }, report)) as Output;
    });
  }

  /** A step that runs on this thread, as a GPU's bindings need, with every thread for its kernels. It can resume. */
  planHere<Input, Output, State = never>(
    step: Step,
    input: Result<Input>,
    task: string,
    run: (input: Input, work: Work<State>) => Promise<Output>,
  ): Result<Output> {
    const key = contentKey(releaseOf(step), input.key);
    const resume = (): State | undefined => this.cache?.get<State | null>("checkpoint", key) ?? undefined;
    const stored = this.cached(step.name, key, task, async () => {
      const given = await input.get();
      setThreads(this.threads);
      this.onEvent({ type: "progress", task, done: 0 });
      return run(given, {
        report: (done) => done < 1 && this.onEvent({ type: "progress", task, done }),
        resume,
        save: this.cache && ((state) => this.store("checkpoint", [[key, state]])),
      });
    });
    return new Result(key, async () => {
      const output = await stored.get();
      await Promise.all(this.kept);
      if (resume() !== undefined) this.store("checkpoint", [[key, null]]);
      return output;
    });
  }

  private cached<Value>(name: string, key: string, task: string, compute: () => Promise<Value>): Result<Value> {
    return new Result(key, async () => {
      const found = this.cache?.get<Value>(name, key);
      if (found !== undefined) this.onEvent({ type: "progress", task, done: 1, cached: true });
      const output = found === undefined ? await compute() : found;
      if (found === undefined) this.keep(name, key, output, task);
      return inSharedMemory(output, WORTH_SHARING);
    });
  }

  /** Stores a result once the stages that waited for it are handed out, so that no thread idles meanwhile. */
  private keep(name: string, key: string, output: unknown, task: string): void {
    const kept = setImmediate().then(() => {
      this.store(name, [[key, output]]);
      this.onEvent({ type: "progress", task, done: 1, cached: false });
    });
    // `close` throws what went wrong.
    kept.catch(() => {});
    this.kept.push(kept);
  }

  /** Runs a stage that treats each item alone, in shards, and only on the items that the cache lacks. */
  async spread<Item, Output, Common extends object>(
    stage: Stage<Common & { readonly items: readonly Item[] }, Output[]>,
    common: NoInfer<Pending<Omit<Common, "items">>>,
    items: readonly Item[],
    task: string,
    { weigh, key }: Sharding<Item>,
  ): Promise<Output[]> {
    const { name } = stage;
    const prefix = key && contentKey(releaseOf(stage), Result.of(common).key).slice(0, 32);
    const keys = key && this.cache && items.map((item) => `${prefix} ${key(item)}`);
    const outputs = (keys && this.cache?.getMany<Output>(name, keys)) ?? items.map(() => undefined);
    const missing = [...items.keys()].filter((at) => outputs[at] === undefined);
    const shards = shardsOf(missing, (at) => weigh(items[at]));
    const [shares, waiting] = [shards.map(() => 0), shards.entries()];
    const share = 1 / Math.min(shards.length, MOST_STAGES);
    const work = async (): Promise<void> => {
      for (const [at, places] of waiting) {
        const report = (done: number): void => {
          shares[at] = Math.max(shares[at], done);
          const all = shares.reduce((sum, part) => sum + part) / shares.length;
          if (all < 1) this.onEvent({ type: "progress", task, done: all });
        };
        const input = { ...(await Result.resolve(common)), items: places.map((place) => items[place]) };
        const found = (await this.workforce.run({ stage, input, share }, report)) as Output[];
        for (const [row, place] of places.entries()) outputs[place] = found[row];
        if (keys)
          this.store(
            name,
            places.map((place) => [keys[place], outputs[place]]),
          );
        report(1);
      }
    };
    await Promise.all(shards.slice(0, MOST_SHARDS).map(work));
    this.onEvent({ type: "progress", task, done: 1, cached: shards.length === 0 });
    return outputs as Output[];
  }

  /** The glossary does not need the cache, so a disk that fills up does not end the run. */
  private store(name: string, entries: [key: string, value: unknown][]): void {
    try {
      if (!this.isCacheFull) this.cache?.putMany(name, entries);
    } catch (error) {
      if (!(error instanceof StoreError) || error.code !== "cache-unusable") throw error;
      this.isCacheFull = true;
      this.onEvent({ type: "warning", message: `${error.message} This run adds no more to it.` });
    }
  }

  async close(): Promise<void> {
    try {
      await Promise.all([...this.kept, this.workforce.close()]);
    } finally {
      this.cache?.close();
    }
  }
}
