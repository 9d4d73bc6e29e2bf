// The thread between a blocked caller and the runtime's process. It has one request at a time.
import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import type * as Synckit from "synckit";
import type { Reply, Request } from "./messages.js";

/** An idle process gives its memory back. Starting another takes a fraction of a second. */
const IDLE_MS = 30_000;

let host: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;

function startHost(): ChildProcess {
  return fork(new URL("./host.js", import.meta.url), {
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    execArgv: [],
    // From version 1.29, a runtime that the user installed would otherwise report its use to its makers.
    env: { ...process.env, NODE_OPTIONS: "", ORT_DISABLE_TELEMETRY: "1" },
  });
}

function relay(request: Request): Promise<Reply> {
  clearTimeout(idle);
  if (!host?.connected) host = startHost();
  const child = host;
  return new Promise((resolve) => {
    const finish = (reply: Reply): void => {
      child.off("message", finish).off("exit", onExit).off("error", onError);
      idle = setTimeout(() => child.connected && child.disconnect(), IDLE_MS);
      resolve(reply);
    };
    const onExit = (code: number | null, signal: string | null): void =>
      finish({ outage: signal ?? `exit code ${code}` });
    const onError = ({ message }: Error): void => finish({ outage: message });
    child.on("message", finish).on("exit", onExit).on("error", onError);
    // A failure to send is followed by one of the events above.
    if (child.connected) child.send(request, () => {});
  });
}

const { runAsWorker }: typeof Synckit = createRequire(import.meta.url)("synckit");
runAsWorker(relay);
