import type { MessagePort } from "node:worker_threads";
import { setThreads } from "@phrasalign/numeric";
import { useGpuForProducts } from "@phrasalign/phrase-encoders";
import { inSharedMemory } from "./shared-memory.js";
import { STAGES, type StageName } from "./stages.js";

export interface StageJob {
  readonly name: StageName;
  readonly input: never;
  /** The threads that the stage's kernels may use. */
  readonly threads: number;
  /** Takes the share of the work that is done. */
  readonly progress: MessagePort;
}

/** What an error keeps when it crosses threads, which would otherwise drop its code. */
export type StageReply = { readonly output: unknown } | { readonly error: unknown; readonly code: unknown };

useGpuForProducts();

export default async function runStage({ name, input, threads, progress }: StageJob): Promise<StageReply> {
  setThreads(threads);
  progress.postMessage(0);
  try {
    return { output: inSharedMemory(await STAGES[name].run(input, (done) => progress.postMessage(done))) };
  } catch (error) {
    return { error, code: (error as { code?: unknown }).code };
  } finally {
    progress.close();
  }
}
