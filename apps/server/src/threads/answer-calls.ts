import { type MessagePort, parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { failureOf } from "../server-error.js";

/** Lets the thread that called `startThread` call these functions. */
export function answerCalls(functions: object): void {
  const port = parentPort as MessagePort;
  createBirpc(functions, {
    post: (data) => port.postMessage(data),
    on: (listener) => void port.on("message", listener),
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
