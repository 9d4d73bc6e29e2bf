import { closeSync, fsyncSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Derivation } from "../model/derived-files.js";
import type { ModelDescription } from "../model/model-folder.js";
import { addBert, type Plan } from "./bert-graph.js";
import { GraphBuilder } from "./graph-builder.js";
import { encodeModel } from "./onnx-file.js";

export const GRAPH_FILE = "model.onnx";
const TENSORS_FILE = "tensors.bin";
/** Shapes and axes must be in the graph itself, where the runtime looks for them while it checks the graph. */
const INLINE_BYTES = 64;
/** Each tensor starts on a cache line. */
const ALIGNMENT = 64;

/** A model's graph. Its tensors go to a file of their own one by one, so that little is in memory at a time. */
export function graphFiles(model: ModelDescription, fingerprint: string, plan: Plan): Derivation {
  return {
    kind: "graph",
    inputs: [fingerprint, plan],
    code: import.meta.dirname,
    write(folder) {
      const tensors = openSync(join(folder, TENSORS_FILE), "w");
      try {
        let end = 0;
        const graph = new GraphBuilder((bytes) => {
          const { length } = bytes;
          if (length <= INLINE_BYTES) return bytes;
          const offset = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
          for (const part of [new Uint8Array(offset - end), bytes]) writeFileSync(tensors, part);
          end = offset + length;
          return { location: TENSORS_FILE, offset, length };
        });
        writeFileSync(join(folder, GRAPH_FILE), encodeModel(graph.finish(addBert(graph, model, plan))), {
          flush: true,
        });
        fsyncSync(tensors);
      } finally {
        closeSync(tensors);
      }
    },
  };
}
