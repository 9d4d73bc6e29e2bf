import type { RunOptions } from "./options.js";
import { StageRunner } from "./stage-runner.js";
import type { Workforce } from "./workforce.js";

/**
 * A runner on this machine's threads, or on a queue, which needs the packages `bullmq` and `ioredis`. `stages` is the
 * URL of a module that exports every stage as `STAGES`. Throws `QUEUE_UNREACHABLE` or `QUEUE_IDLE`.
 */
export async function openRunner(stages: string, options: RunOptions = {}): Promise<StageRunner> {
  const workforce: Workforce =
    options.queue === undefined
      ? new (await import("./thread-pool.js")).ThreadPool(stages, options.threads)
      : await (await import("./queue/coordinator.js")).Coordinator.open(options.queue, options);
  try {
    return new StageRunner(options, workforce);
  } catch (error) {
    await workforce.close();
    throw error;
  }
}
