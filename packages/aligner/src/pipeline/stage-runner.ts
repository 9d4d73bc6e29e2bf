import { MessageChannel } from "node:worker_threads";
import { contentKey, openCache, type StageCache } from "@phrasalign/store";
import { Tinypool } from "tinypool";
import type { AlignEvent } from "../options.js";
import type { StageReply } from "./stage-worker.js";
import { STAGES, type StageInput, type StageName, type StageOutput } from "./stages.js";

/** A value that is known by its key long before it is needed, and is computed at most once. */
export class Result<Value> {
  private value?: Promise<Value>;

  constructor(
    readonly key: string,
    private readonly compute: () => Promise<Value>,
  ) {}

  get(): Promise<Value> {
    this.value ??= this.compute();
    return this.value;
  }
}

type Inputs<Name extends StageName> = {
  [Key in keyof StageInput<Name>]: StageInput<Name>[Key] | Result<StageInput<Name>[Key]>;
};

/**
 * Runs stages on worker threads, behind the cache. A stage's key is made from the keys of its inputs, so a cached
 * result is found without loading anything that it was computed from.
 */
export class StageRunner {
  private readonly cache: StageCache | undefined;
  private pool?: Tinypool;

  constructor(
    cacheFolder: string | undefined,
    private readonly threads: number,
    private readonly onEvent: (event: AlignEvent) => void,
  ) {
    this.cache = cacheFolder === undefined ? undefined : openCache(cacheFolder);
  }

  /** `task` names the stage in progress events. A stage that runs `alone` gets all the threads. */
  plan<Name extends StageName>(
    name: Name,
    inputs: Inputs<Name>,
    task: string,
    alone = false,
  ): Result<StageOutput<Name>> {
    const entries = Object.entries(inputs);
    const keys = entries.map(([field, input]) => [field, input instanceof Result ? input.key : input]);
    const key = contentKey(name, STAGES[name].version, Object.fromEntries(keys));
    return new Result(key, async () => {
      let output = this.cache?.get<StageOutput<Name>>(name, key);
      const cached = output !== undefined;
      if (output === undefined) {
        const values = entries.map(async ([field, input]) => [
          field,
          input instanceof Result ? await input.get() : input,
        ]);
        const input = Object.fromEntries(await Promise.all(values));
        output = (await this.run(name, input, task, alone ? this.threads : 1)) as StageOutput<Name>;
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
