import { parentPort, workerData } from "node:worker_threads";
import { encodeSequencesTask } from "./encode-sequences.js";
import { type Job, type Task, work } from "./job.js";
import { multiplyTask } from "./multiply.js";
import { pairProductsTask, sparsePairProductsTask } from "./pair-products.js";
import { share } from "./shared-memory.js";
import { skipGramTask } from "./skip-gram-task.js";
import { sparseTopKTask } from "./sparse-top-k.js";
import { topKTask } from "./top-k.js";

const TASKS: Task<unknown>[] = [
  multiplyTask,
  topKTask,
  sparseTopKTask,
  pairProductsTask,
  sparsePairProductsTask,
  skipGramTask,
  encodeSequencesTask,
];

parentPort?.on("message", (job: Job<unknown>) => {
  const task = TASKS.find(({ name }) => name === job.task);
  if (task === undefined) throw new Error(`The task ${job.task} is not listed in worker.ts.`);
  // Nothing is copied: sharing again tells this thread's garbage collector about the buffers.
  work(task, { ...job, input: share(job.input) }, workerData as number);
});
