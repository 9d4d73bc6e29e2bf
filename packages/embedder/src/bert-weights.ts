import type { Linear, Norm, Sequences, TransformerWeights } from "@phrasalign/numeric";
import type { ModelDescription } from "./model/model-folder.js";
import type { Safetensors } from "./model/safetensors.js";

/** The tensor that has a row for each token. */
const TOKEN_TABLE = "embeddings.word_embeddings.weight";

/** Reads all but the token table, by the names that BERT and XLM-R share. */
export function readBertWeights(file: Safetensors, model: ModelDescription): TransformerWeights {
  const vector = (name: string): Float32Array => file.read(name).data;
  const linear = (name: string): Linear => ({ weight: file.read(`${name}.weight`), bias: vector(`${name}.bias`) });
  const norm = (name: string): Norm => ({
    gain: vector(`${name}.LayerNorm.weight`),
    bias: vector(`${name}.LayerNorm.bias`),
  });

  const rows = Array.from({ length: model.longest }, (_, i) => model.firstPosition + i);
  const positions = file.readRows("embeddings.position_embeddings.weight", rows);
  // A single text is all of segment 0, so that segment's vector can join the positions.
  const segment = vector("embeddings.token_type_embeddings.weight");
  for (let i = 0; i < positions.data.length; i++) positions.data[i] += segment[i % positions.columns];

  const blocks = Array.from({ length: model.blocks }, (_, i) => `encoder.layer.${i}`).map((block) => ({
    query: linear(`${block}.attention.self.query`),
    key: linear(`${block}.attention.self.key`),
    value: linear(`${block}.attention.self.value`),
    mix: linear(`${block}.attention.output.dense`),
    attentionNorm: norm(`${block}.attention.output`),
    expand: linear(`${block}.intermediate.dense`),
    contract: linear(`${block}.output.dense`),
    outputNorm: norm(`${block}.output`),
  }));
  return { positions, inputNorm: norm("embeddings"), blocks, heads: model.heads, epsilon: model.epsilon };
}

/** Reads from the token table only the rows that the texts use. */
export function lookUp(texts: readonly number[][], file: Safetensors): Sequences {
  const starts = new Uint32Array(texts.length + 1);
  for (const [i, ids] of texts.entries()) starts[i + 1] = starts[i] + ids.length;
  const ids = texts.flat();
  const used = [...new Set(ids)].sort((a, b) => a - b);
  const rows = new Map(used.map((id, row) => [id, row]));
  return {
    vectors: file.readRows(TOKEN_TABLE, used),
    tokens: Uint32Array.from(ids, (id) => rows.get(id) as number),
    starts,
  };
}
