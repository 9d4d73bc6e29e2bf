import type { Matrix } from "@phrasalign/numeric";
import type * as Common from "onnxruntime-common";
import { readRows } from "../model/read-ranges.js";
import type { Batch, Setup } from "./messages.js";

export type Onnx = typeof Common;

/** Tokens in one run, for each thread. Fewer leave the weights too little use, and more overflow the processor's cache. */
const TOKENS_PER_THREAD = 256;

/** One session at a time, since each holds its model's weights. */
let current: { key: string; session: Common.InferenceSession } | undefined;

export function sessionOptions(onCard: boolean, threads: number): Common.InferenceSession.SessionOptions {
  return {
    executionProviders: onCard ? ["cuda", "cpu"] : ["cpu"],
    intraOpNumThreads: threads,
    // The graph is written as it should run. Rewriting it would slow both the start and the GELU.
    graphOptimizationLevel: "disabled",
    // A plan of memory is kept for each shape of input, and shapes vary.
    enableMemPattern: false,
    extra: { session: { force_spinning_stop: "1" } },
  };
}

async function sessionFor(onnx: Onnx, { graph, onCard, threads }: Setup): Promise<Common.InferenceSession> {
  const key = JSON.stringify([graph, onCard, threads]);
  if (current?.key === key) return current.session;
  await current?.session.release();
  current = undefined;
  current = { key, session: await onnx.InferenceSession.create(graph, sessionOptions(onCard, threads)) };
  return current.session;
}

/** Runs a batch in parts. If the card fails, for want of memory or otherwise, the processor runs the same graph. */
export async function runBatch(onnx: Onnx, setup: Setup, batch: Batch): Promise<Matrix> {
  const { ids, length } = batch;
  const step = setup.onCard ? ids.length : Math.ceil((TOKENS_PER_THREAD * setup.threads) / length) * length;
  const parts: Common.Tensor[] = [];
  try {
    const session = await sessionFor(onnx, setup);
    for (let start = 0; start < ids.length; start += step) {
      const part = ids.subarray(start, start + step);
      const shape = [part.length / length, length, setup.tokenTable.columns];
      const { output } = await session.run({ input: new onnx.Tensor(readRows(setup.tokenTable, part), shape) });
      parts.push(output);
    }
  } catch (error) {
    if (setup.onCard) return runBatch(onnx, { ...setup, onCard: false }, batch);
    throw error;
  }
  const columns = parts[0].dims[1];
  const data = new Float32Array(parts.reduce((sum, { size }) => sum + size, 0));
  for (const [i, part] of parts.entries()) data.set(part.data as Float32Array, i * parts[0].size);
  return { rows: data.length / columns, columns, data };
}
