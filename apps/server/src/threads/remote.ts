import { type ChildProcess, fork } from "node:child_process";
import { Worker } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import { ServerError } from "../server-error.js";

/** A script of this package that calls `answerCalls`. */
export interface Remote<Calls extends object> {
  /** Each rejects with a `Failure`, or with a `ServerError` if the script ends first. */
  readonly calls: BirpcReturn<Calls, object>;
  /** Resolves once it has ended. */
  stop(): Promise<void>;
}

/** Time for a process to clean up before it is killed. Short, since a request to cancel waits for it. */
const GRACE_MS = 1500;

/** As birpc spells it. An alignment may take hours. */
const NO_TIMEOUT = -1;

/** The same path from the sources and from the build. */
const built = (script: string): URL => new URL(`../../dist/${script}`, import.meta.url);

function connect<Calls extends object>(
  peer: Worker | ChildProcess,
  post: (message: object) => unknown,
  kill: () => unknown,
  own: object,
): Remote<Calls> {
  const calls = createBirpc<Calls, object>(own, {
    post,
    on: (listen) => void peer.on("message", listen),
    timeout: NO_TIMEOUT,
  });
  const ended = new Promise<string>((resolve) => {
    peer.on("error", (error: Error) => resolve(error.message));
    peer.on("exit", (status: number | null, signal?: string) => resolve(signal ?? `exit status ${status}`));
  }).then((reason) => calls.$close(new ServerError("CUT_SHORT", `The work was cut short (${reason}). Try again.`)));
  return {
    calls,
    stop() {
      kill();
      return ended;
    },
  };
}

/** The script may call the functions in `own`. */
export function startThread<Calls extends object>(script: string, own: object): Remote<Calls> {
  const worker = new Worker(built(script));
  return connect(
    worker,
    (message) => worker.postMessage(message),
    () => worker.terminate(),
    own,
  );
}

/** A process gives way to requests, and its lack of memory is not the server's. */
export function startProcess<Calls extends object>(script: string, own: object = {}): Remote<Calls> {
  const child = fork(built(script), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  return connect(
    child,
    (message) => child.send(message),
    () => {
      child.kill("SIGTERM");
      // Its main thread may be too busy to hear that.
      setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
    },
    own,
  );
}
