// The process that holds ONNX Runtime. It ends when the thread that started it does.
import { createRequire } from "node:module";
import type { Reply, Request } from "./messages.js";
import { probe } from "./probe.js";
import { type Onnx, runBatch } from "./session.js";

async function answer(request: Request): Promise<Reply> {
  let onnx: Onnx;
  try {
    onnx = createRequire(import.meta.url)(request.runtime.entry);
  } catch (error) {
    return { outage: (error as Error).message };
  }
  try {
    if (request.type === "run") return { result: await runBatch(onnx, request.setup, request.batch) };
    return { result: await probe(onnx, request.runtime.hasCuda) };
  } catch (error) {
    const { message } = error as Error;
    return request.type === "run" ? { fault: message } : { outage: message };
  }
}

process.on("message", async (request: Request) => process.send?.(await answer(request)));
process.on("disconnect", () => process.exit());
// Ctrl-C and service managers signal the whole group. What follows is for the caller to decide.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
