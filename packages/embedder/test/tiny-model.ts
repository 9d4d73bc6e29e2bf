// Writes a small random model in the layout of sentence-transformers.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createRandom } from "@phrasalign/numeric";
import { onTestFinished } from "vitest";
import "./own-assets.js";

export const VOCABULARY = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "a", "b", "c", "d", "e"];
export const SHAPE = { width: 24, inner: 40, heads: 2, blocks: 2, longest: 12, epsilon: 1e-5 };

export interface TinyOptions {
  readonly type: "bert" | "xlm-roberta";
  readonly pooling: "mean_tokens" | "cls_token";
  readonly dense: boolean;
  readonly seed: number;
}

/** Each tensor as rows. A vector is one row. */
export type Tensors = Record<string, number[][]>;

export interface TinyModel extends TinyOptions {
  readonly tensors: Tensors;
  readonly files: Record<string, Buffer>;
}

function safetensors(tensors: Tensors): Buffer {
  let end = 0;
  const entries = Object.entries(tensors).map(([name, rows]) => {
    const start = end;
    end += 4 * rows.flat().length;
    const shape = rows.length === 1 ? [rows[0].length] : [rows.length, rows[0].length];
    return [name, { dtype: "F32", shape, data_offsets: [start, end] }];
  });
  const header = json({ __metadata__: { format: "pt" }, ...Object.fromEntries(entries) });
  const data = Float32Array.from(Object.values(tensors).flat(2));
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.from(data.buffer),
  ]);
}

export function json(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

export function tinyModel(given: Partial<TinyOptions> = {}): TinyModel {
  const options: TinyOptions = { type: "bert", pooling: "mean_tokens", dense: false, seed: 1, ...given };
  const { width, inner } = SHAPE;
  const random = createRandom(options.seed);
  const tensors: Tensors = {};
  const add = (name: string, rows: number, columns: number): void => {
    tensors[name] = Array.from({ length: rows }, () => Array.from({ length: columns }, () => 2 * random() - 1));
  };
  const layer = (name: string, outputs: number, inputs: number): void => {
    add(`${name}.weight`, outputs, inputs);
    add(`${name}.bias`, 1, outputs === 1 ? inputs : outputs);
  };
  add("embeddings.word_embeddings.weight", VOCABULARY.length, width);
  add("embeddings.position_embeddings.weight", 16, width);
  add("embeddings.token_type_embeddings.weight", options.type === "bert" ? 2 : 1, width);
  layer("embeddings.LayerNorm", 1, width);
  for (let i = 0; i < SHAPE.blocks; i++) {
    const block = `encoder.layer.${i}`;
    for (const name of ["self.query", "self.key", "self.value", "output.dense"])
      layer(`${block}.attention.${name}`, width, width);
    layer(`${block}.attention.output.LayerNorm`, 1, width);
    layer(`${block}.intermediate.dense`, inner, width);
    layer(`${block}.output.dense`, width, inner);
    layer(`${block}.output.LayerNorm`, 1, width);
  }
  const modules = {
    Transformer: "",
    Pooling: "1_Pooling",
    ...(options.dense && { Dense: "2_Dense", Normalize: "3_Normalize" }),
  };
  const files: TinyModel["files"] = {
    "modules.json": json(
      Object.entries(modules).map(([type, path]) => ({ type: `sentence_transformers.models.${type}`, path })),
    ),
    "config.json": json({
      model_type: options.type,
      hidden_act: "gelu",
      num_hidden_layers: SHAPE.blocks,
      num_attention_heads: SHAPE.heads,
      max_position_embeddings: 16,
      layer_norm_eps: SHAPE.epsilon,
      pad_token_id: 1,
    }),
    "sentence_bert_config.json": json({ max_seq_length: SHAPE.longest, do_lower_case: true }),
    "1_Pooling/config.json": json({ pooling_mode_max_tokens: false, [`pooling_mode_${options.pooling}`]: true }),
    "tokenizer.json": json({
      added_tokens: [],
      normalizer: null,
      decoder: null,
      pre_tokenizer: { type: "BertPreTokenizer" },
      post_processor: { type: "BertProcessing", cls: ["[CLS]", 2], sep: ["[SEP]", 3] },
      model: {
        type: "WordPiece",
        unk_token: "[UNK]",
        vocab: Object.fromEntries(VOCABULARY.map((word, id) => [word, id])),
      },
    }),
    "model.safetensors": safetensors(tensors),
  };
  if (options.dense) {
    layer("linear", 10, width);
    files["2_Dense/config.json"] = json({ bias: true, activation_function: "torch.nn.modules.activation.Tanh" });
    files["2_Dense/model.safetensors"] = safetensors(Object.fromEntries(Object.entries(tensors).slice(-2)));
  }
  return { ...options, tensors, files };
}

/** The same model as the first BERTs were published: no modules of sentence-transformers, and older tensor names. */
export function bareFiles({ files, tensors }: TinyModel): TinyModel["files"] {
  const renamed = Object.entries(tensors).map(([name, rows]) => [
    `bert.${name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta")}`,
    rows,
  ]);
  return {
    "config.json": files["config.json"],
    "tokenizer.json": files["tokenizer.json"],
    "model.safetensors": safetensors(Object.fromEntries(renamed)),
  };
}

/** A new folder that holds `files`, and is removed when the test ends. */
export function folderOf(files: Record<string, Buffer | undefined>): string {
  const folder = mkdtempSync(join(tmpdir(), "embedder-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content) writeFileSync(join(folder, name), content);
  }
  return folder;
}
