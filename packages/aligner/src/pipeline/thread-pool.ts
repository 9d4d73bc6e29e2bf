import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { Tinypool } from "tinypool";
import type { StageReply } from "./stage-worker.js";
import type { StageName } from "./stages.js";

export interface StageCall {
  readonly name: StageName;
  readonly input: object;
  /** The share of a machine's threads that the stage's kernels may use. They get at least one. */
  readonly share: number;
}

/** Whatever runs stages: this machine's threads, or a queue's workers. */
export interface Workforce {
  /** Gets ready for work that is about to come. */
  start?(): unknown;
  run(call: StageCall, report: (done: number) => void): Promise<unknown>;
  close(): Promise<void>;
}

/** Each stage that runs holds its own copy of its input, so only a few run at once. Their kernels use the other cores. */
export const MOST_STAGES = 4;

export class ThreadPool implements Workforce {
  private pool?: Tinypool;

  constructor(readonly threads = availableParallelism()) {}

  start(): Tinypool {
    this.pool ??= new Tinypool({
      // The same path from the sources and from the build.
      filename: new URL("../../dist/pipeline/stage-worker.js", import.meta.url).href,
      // The caller's flags may not suit a worker: `--input-type` stops one from loading a file.
      execArgv: [],
      minThreads: Math.min(this.threads, 2),
      maxThreads: Math.min(this.threads, MOST_STAGES),
    });
    return this.pool;
  }

  async run({ name, input, share }: StageCall, report: (done: number) => void): Promise<unknown> {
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
