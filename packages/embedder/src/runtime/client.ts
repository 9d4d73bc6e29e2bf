// ONNX Runtime runs in a process of its own, because it aborts the process that it is in when a worker thread is
// terminated during a run, as on any cancelled job. A caller blocks on the thread of relay.ts, which talks to host.ts.
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Matrix } from "@phrasalign/numeric";
import type * as Synckit from "synckit";
import { EncoderError } from "../model/encoder-error.js";
import { locateRuntime, type Runtime } from "./locate-runtime.js";
import type { Abilities, Batch, Reply, Request, Setup } from "./messages.js";

/** Going through the package's folder finds the build from both src/ and dist/. */
const RELAY = join(import.meta.dirname, "../../dist/runtime/relay.js");

let runtime: Runtime | undefined;
let abilities: Abilities | undefined;

export function probeRuntime(): Abilities {
  runtime ??= locateRuntime();
  abilities ??= ask({ runtime, type: "probe" }) as Abilities;
  return abilities;
}

/** The graph's rows for each text, in order. */
export function runGraph(setup: Setup, batch: Batch): Matrix {
  runtime ??= locateRuntime();
  return ask({ runtime, type: "run", setup, batch }) as Matrix;
}

function ask(request: Request): Abilities | Matrix {
  const { createSyncFn }: typeof Synckit = createRequire(import.meta.url)("synckit");
  const reply = createSyncFn<(request: Request) => Promise<Reply>>(RELAY)(request) as Reply;
  if ("result" in reply) return reply.result;
  if ("fault" in reply) throw new Error(reply.fault);
  const remedy = "Check that memory is free and that this system is one that onnxruntime-node supports.";
  throw new EncoderError("PRIOR_UNAVAILABLE", `ONNX Runtime stopped (${reply.outage.replace(/\s+/g, " ")}). ${remedy}`);
}
