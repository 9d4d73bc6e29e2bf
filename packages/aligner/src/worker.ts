import { startWorker as start, type WorkerOptions } from "@phrasalign/pipeline/worker";
import { STAGE_MODULE } from "./run.js";

export type { WorkerOptions };

/** Takes stages from a queue until `close`, which lets those that run finish. Throws `QUEUE_UNREACHABLE`. */
export const startWorker = (options: WorkerOptions): Promise<{ close(): Promise<void> }> =>
  start(STAGE_MODULE, options);
