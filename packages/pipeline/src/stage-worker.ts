import type { MessagePort } from "node:worker_threads";
import { setThreads, share } from "@phrasalign/numeric";
import { loadStages } from "./stage.js";
import { WORTH_SHARING } from "./workforce.js";

export interface StageJob {
  readonly name: string;
  readonly input: never;
  /** The threads that the stage's kernels may use. */
  readonly threads: number;
  /** Takes the share of the work that is done. */
  readonly progress: MessagePort;
}

/** What an error keeps when it crosses threads, which would otherwise drop its code. */
export type StageReply = { readonly output: unknown } | { readonly error: unknown; readonly code: unknown };

// The pool names the module of stages, which is loaded while the first job is still being planned.
const stages = await loadStages(process.argv[2]);

export default async function runStage({ name, input, threads, progress }: StageJob): Promise<StageReply> {
  setThreads(threads);
  progress.postMessage(0);
  try {
    const stage = stages.get(name);
    if (!stage) throw new Error(`${process.argv[2]} has no stage "${name}". Add it to STAGES.`);
    return { output: share(await stage.run(input, (done) => progress.postMessage(done)), WORTH_SHARING) };
  } catch (error) {
    return { error, code: (error as { code?: unknown }).code };
  } finally {
    progress.close();
  }
}
