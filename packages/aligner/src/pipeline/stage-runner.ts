import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { setThreads } from "@phrasalign/numeric";
import { contentKey, openCache, type StageCache } from "@phrasalign/store";
import { Tinypool } from "tinypool";
import type { AlignOptions, Emit } from "../options.js";
import { type Pending, Result } from "./result.js";
import type { StageReply } from "./stage-worker.js";
import { STAGES, type StageInput, type StageName, type StageOutput } from "./stages.js";

/** How a long stage reports, and keeps what it needs to go on after a kill. Without a cache there is no `save`. */
export interface Work<State> {
  report(done: number): void;
  resume(): State | undefined;
  readonly save?: (state: State) => void;
}

/**
 * Runs stages on worker threads, behind the cache. A stage's key is made from the keys of its inputs, so a cached
 * result is found without loading anything that it was computed from.
 */
export class StageRunner {
  private readonly cache: StageCache | undefined;
  private pool?: Tinypool;

  private readonly threads: number;
  private readonly onEvent: Emit;

  constructor({
    cache,
    threads = availableParallelism(),
    onEvent = () => {},
  }: Pick<AlignOptions, "cache" | "threads" | "onEvent">) {
    this.cache = cache === undefined ? undefined : openCache(cache);
    this.threads = threads;
    this.onEvent = onEvent;
  }

  /** `task` names the stage in progress events. Its kernels get `share` of the threads, and at least one. */
  plan<Name extends StageName>(
    name: Name,
    inputs: Pending<StageInput<Name>>,
    task: string,
    share = 0,
  ): Result<StageOutput<Name>> {
    const input = Result.of(inputs);
    const threads = Math.max(1, Math.floor(share * this.threads));
    const key = contentKey(name, STAGES[name].version, input.key);
    return this.cached(
      name,
      key,
      task,
      async () => (await this.run(name, await input.get(), task, threads)) as StageOutput<Name>,
    );
  }

  /** A stage that runs on this thread, as a GPU's bindings need, with every thread for its kernels. It can resume. */
  planHere<Output, State = never>(
    name: string,
    version: number,
    inputKey: string,
    task: string,
    run: (work: Work<State>) => Promise<Output>,
  ): Result<Output> {
    const key = contentKey(name, version, inputKey);
    return this.cached(name, key, task, async () => {
      setThreads(this.threads);
      const output = await run({
        report: (done) => done < 1 && this.onEvent({ type: "progress", task, done }),
        resume: () => this.cache?.get<State | null>("checkpoint", key) ?? undefined,
        save: this.cache && ((state) => this.cache?.put("checkpoint", key, state)),
      });
      this.cache?.put("checkpoint", key, null);
      return output;
    });
  }

  private cached<Output>(name: string, key: string, task: string, compute: () => Promise<Output>): Result<Output> {
    return new Result(key, async () => {
      let output = this.cache?.get<Output>(name, key);
      const cached = output !== undefined;
      if (output === undefined) {
        output = await compute();
        this.cache?.put(name, key, output);
      }
      this.onEvent({ type: "progress", task, done: 1, cached });
      return output;
    });
  }

  private async run(name: StageName, input: unknown, task: string, threads: number): Promise<unknown> {
    this.pool ??= new Tinypool({
      // The same path from the sources and from the build.
      filename: new URL("../../dist/pipeline/stage-worker.js", import.meta.url).href,
      minThreads: Math.min(this.threads, 2),
      maxThreads: Math.min(this.threads, 4),
    });
    const { port1, port2: progress } = new MessageChannel();
    port1.on("message", (done: number) => done < 1 && this.onEvent({ type: "progress", task, done }));
    try {
      const reply: StageReply = await this.pool.run({ name, input, threads, progress }, { transferList: [progress] });
      if ("output" in reply) return reply.output;
      throw Object.assign(reply.error as Error, { code: reply.code });
    } finally {
      port1.close();
    }
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
    this.cache?.close();
  }
}
