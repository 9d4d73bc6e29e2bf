import { join } from "node:path";
import { createMatrix, type Matrix, threadCount } from "@phrasalign/numeric";
import type { Plan } from "./graph/bert-graph.js";
import { GRAPH_FILE, graphFiles } from "./graph/graph-files.js";
import { useDerived } from "./model/derived-files.js";
import { readingModel } from "./model/encoder-error.js";
import type { EncoderOptions } from "./model/encoder-options.js";
import { type ModelDescription, WEIGHTS_FILE } from "./model/model-folder.js";
import { openSafetensors } from "./model/safetensors.js";
import { probeRuntime, runGraph } from "./runtime/client.js";
import type { Batch } from "./runtime/messages.js";

const TOKEN_TABLE = "embeddings.word_embeddings.weight";
/** Tokens in one message to the runtime, for each thread: under a second's work, so that progress shows. */
const TOKENS_PER_THREAD = 2048;

export interface Network {
  readonly dimensions: number;
  /** For texts as token ids, a row for each text or, if the plan sums blocks, for each token. */
  run(texts: readonly (readonly number[])[], onProgress?: (done: number) => void): Matrix;
}

/** Readies a model's graph, which is built if this is its first use. Throws `PRIOR_INVALID` if the model is damaged. */
export function loadNetwork(
  model: ModelDescription,
  fingerprint: string,
  { precision, ...extent }: Omit<Plan, "arithmetic"> & Pick<EncoderOptions, "precision">,
): Network {
  const path = join(model.base, WEIGHTS_FILE);
  const tokenTable = openSafetensors(path).locate(TOKEN_TABLE);
  const { hasCard, saturates } = probeRuntime();
  // The runtime has the 8-bit products for processors only.
  const onCard = hasCard && precision !== "int8";
  const arithmetic = onCard || precision === "float32" ? "float32" : saturates ? "uint8" : "int8";
  const files = graphFiles(model, fingerprint, { ...extent, arithmetic });
  const runBatch = (batch: Batch): Matrix =>
    readingModel(path, () =>
      useDerived(files, (folder) =>
        runGraph({ graph: join(folder, GRAPH_FILE), tokenTable, onCard, threads: threadCount() }, batch),
      ),
    );
  // One token through every layer shows that their sizes agree.
  const dimensions = runBatch({ ids: Uint32Array.of(0), length: 1 }).columns;

  return {
    dimensions,
    run(texts, onProgress) {
      const starts = [0];
      for (const [i, { length }] of texts.entries()) starts.push(starts[i] + (extent.summedBlocks ? length : 1));
      const result = createMatrix(starts[texts.length], dimensions);
      const total = texts.reduce((sum, { length }) => sum + length, 0);
      let done = 0;
      for (const members of groupByLength(texts, TOKENS_PER_THREAD * threadCount())) {
        const ids = Uint32Array.from(members.flatMap((i) => texts[i]));
        const { data } = runBatch({ ids, length: ids.length / members.length });
        const size = data.length / members.length;
        for (const [at, i] of members.entries()) {
          result.data.set(data.subarray(at * size, (at + 1) * size), starts[i] * dimensions);
        }
        done += ids.length;
        onProgress?.(done / total);
      }
      return result;
    },
  };
}

/** The texts' indices, in groups of one length and about `tokens` tokens, so that nothing is padded. */
function* groupByLength(texts: readonly (readonly number[])[], tokens: number): Generator<number[]> {
  const groups = new Map<number, number[]>();
  for (const [i, { length }] of texts.entries()) {
    const group = groups.get(length) ?? [];
    groups.set(length, group);
    if (group.push(i) * length < tokens) continue;
    groups.delete(length);
    yield group;
  }
  yield* groups.values();
}
