import { gloveTask } from "./glove.js";
import { type Job, type Task, work } from "./job.js";
import { multiplyTask } from "./multiply.js";
import { pairProductsTask, sparsePairProductsTask } from "./pair-products.js";
import { phrasesTask } from "./phrase-vectors.js";
import { rescoreTask } from "./rescore.js";
import { share } from "./shared-memory.js";
import { sparseTopKTask } from "./sparse-top-k.js";
import { serve } from "./thread.js";
import { topKTask } from "./top-k.js";
import { sentencesTask } from "./word2vec.js";

const TASKS: Task<unknown>[] = [
  multiplyTask,
  topKTask,
  rescoreTask,
  sparseTopKTask,
  pairProductsTask,
  sparsePairProductsTask,
  sentencesTask,
  phrasesTask,
  gloveTask,
];

serve((job: Job<unknown>, thread: number) => {
  const task = TASKS.find(({ name }) => name === job.task);
  if (task === undefined) throw new Error(`The task ${job.task} is not listed in worker.ts.`);
  // Nothing is copied: sharing again tells this thread's garbage collector about the buffers.
  work(task, { ...job, input: share(job.input) }, thread);
});
