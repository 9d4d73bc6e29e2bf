import { getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import { failureOf } from "../server-error.js";

/** Of a child process, so that it gives way to requests. It is the default of `nice`. */
const NICENESS = 10;

/** Lets the server call these functions, from a thread or a process that it started. Gives the server's own. */
export function answerCalls<Calls extends object>(functions: object): BirpcReturn<Calls, object> {
  if (!parentPort) {
    setPriority(Math.max(getPriority(), NICENESS));
    // Exit listeners clean up first. The kill comes last, since `process.exit` would wait for busy threads.
    const end = (): never => process.once("exit", () => process.kill(process.pid, "SIGKILL")).exit();
    process.on("disconnect", end).on("SIGTERM", end);
    // Ctrl-C reaches this process too, and must not look like a crash to the server, which will stop it.
    process.on("SIGINT", () => {});
    if (!process.connected) process.exit();
  }
  return createBirpc<Calls, object>(functions, {
    post: (message) => (parentPort ? parentPort.postMessage(message) : process.send?.(message)),
    on: (listen) => void (parentPort ?? process).on("message", listen),
    resolver:
      (_, call) =>
      async (...values: unknown[]) => {
        try {
          return await call(...values);
        } catch (error) {
          throw failureOf(error);
        }
      },
  });
}
