import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { Tinypool } from "tinypool";
import { builtModule } from "./code-key.js";
import type { StageReply } from "./stage-worker.js";
import { MOST_STAGES, type StageCall, type Workforce } from "./workforce.js";

/** Stages build large tables of small objects, which each collection of a smaller young generation would copy again. */
const YOUNG_MEGABYTES = 96;

export class ThreadPool implements Workforce {
  private pool?: Tinypool;

  /** `stages` is the URL of a module that exports every stage as `STAGES`. */
  constructor(
    private readonly stages: string,
    readonly threads = availableParallelism(),
  ) {}

  start(): Tinypool {
    this.pool ??= new Tinypool({
      filename: new URL("stage-worker.js", builtModule(import.meta.url)).href,
      argv: [builtModule(this.stages)],
      // The caller's flags may not suit a worker: `--input-type` stops one from loading a file.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
      minThreads: Math.min(this.threads, 2),
      maxThreads: Math.min(this.threads, MOST_STAGES),
    });
    return this.pool;
  }

  async run({ stage: { name }, input, share }: StageCall, report: (done: number) => void): Promise<unknown> {
    const pool = this.start();
    const threads = Math.max(1, Math.floor(share * this.threads));
    const { port1, port2: progress } = new MessageChannel();
    port1.on("message", report);
    try {
      const reply: StageReply = await pool.run({ name, input, threads, progress }, { transferList: [progress] });
      if ("output" in reply) return reply.output;
      throw Object.assign(reply.error as Error, { code: reply.code });
    } finally {
      port1.close();
    }
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
