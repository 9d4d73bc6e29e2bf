import { Worker } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import { ServerError } from "../server-error.js";

export interface Thread<Calls extends object> {
  /** Each rejects with a `Failure`, or with a `ServerError` if the thread ends first. */
  readonly calls: BirpcReturn<Calls>;
  stop(): Promise<void>;
}

/** Starts a script of this package that calls `answerCalls`. `script` is a path inside the build. */
export function startThread<Calls extends object>(script: string): Thread<Calls> {
  // The same path from the sources and from the build.
  const worker = new Worker(new URL(`../../dist/${script}`, import.meta.url));
  const calls = createBirpc<Calls>(
    {},
    { post: (data) => worker.postMessage(data), on: (listener) => void worker.on("message", listener), timeout: -1 },
  );
  const end = (reason: string): void =>
    calls.$close(new ServerError("INTERNAL", `The work was cut short (${reason}). Try again.`));
  worker.on("error", (error) => end(error.message)).on("exit", () => end("its thread ended"));
  return { calls, stop: async () => void (await worker.terminate()) };
}
