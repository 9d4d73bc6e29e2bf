import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { readingModel } from "./encoder-error.js";
import { readJson, type Schema, type Zod } from "./json-file.js";

export const MODULES_FILE = "modules.json";
export const WEIGHTS_FILE = "model.safetensors";
export const TOKENIZER_FILE = "tokenizer.json";
const CONFIG_FILE = "config.json";
const TEXT_FILE = "sentence_bert_config.json";
const PROMPT_FILE = "config_sentence_transformers.json";
const TOKENIZER_LIMIT_FILE = "tokenizer_config.json";

/** Settings that a model of sentence-transformers may do without. */
export const OPTIONAL_FILES: readonly string[] = [PROMPT_FILE, TOKENIZER_LIMIT_FILE];

const FILES = {
  Transformer: [CONFIG_FILE, TEXT_FILE, TOKENIZER_FILE, WEIGHTS_FILE],
  Pooling: [CONFIG_FILE],
  Dense: [CONFIG_FILE, WEIGHTS_FILE],
  Normalize: [],
};

/** The last part of a Python class's dotted name. */
const CLASS = (z: Zod) => z.string().transform((name) => name.slice(name.lastIndexOf(".") + 1));

const MODULES = (z: Zod) =>
  z
    .array(
      z.object({
        type: CLASS(z).pipe(z.enum(["Transformer", "Pooling", "Dense", "Normalize"])),
        // A downloaded list must not lead outside the model's folder.
        path: z.string().regex(/^\w*$/),
      }),
    )
    .refine(
      (modules) => /^Transformer,Pooling(,Dense)*(,Normalize)?$/.test(modules.map(({ type }) => type).join()),
      "expected Transformer, Pooling, and then only Dense and Normalize",
    );

const NETWORK = (z: Zod) =>
  z.object({
    model_type: z.enum(["bert", "xlm-roberta"]),
    hidden_act: z.literal("gelu"),
    position_embedding_type: z.literal("absolute").optional(),
    num_hidden_layers: z.int().positive(),
    num_attention_heads: z.int().positive(),
    max_position_embeddings: z.int().positive(),
    layer_norm_eps: z.number().nonnegative(),
    pad_token_id: z.int().nonnegative(),
  });

const TEXT = (z: Zod) =>
  z.object({ max_seq_length: z.int().min(2).nullish(), do_lower_case: z.boolean().default(false) });

/** Since 5.4, sentence-transformers keeps the longest text with the tokenizer. "No limit" is written as 1e30. */
const TOKENIZER_LIMIT = (z: Zod) => z.object({ model_max_length: z.number().min(2).nullish() });

const MEAN_MODES = ["mean", "pooling_mode_mean_tokens"];
const FIRST_MODES = ["cls", "pooling_mode_cls_token"];

/** Since 5.4, sentence-transformers writes `pooling_mode`, a name or a list of them. Before, it wrote a flag for each. */
const POOLING = (z: Zod) =>
  z
    .record(z.string(), z.unknown())
    .transform((config) => ({
      pooling_mode: String(
        config.pooling_mode ?? Object.keys(config).filter((key) => key.startsWith("pooling_mode_") && config[key]),
      ),
      include_prompt: config.include_prompt !== false,
    }))
    .pipe(z.object({ pooling_mode: z.enum([...MEAN_MODES, ...FIRST_MODES]), include_prompt: z.boolean() }));

/** The text that sentence-transformers puts before each input unless it is told otherwise. */
const PROMPT = (z: Zod) =>
  z
    .object({
      prompts: z.record(z.string(), z.string().nullable()).nullish(),
      default_prompt_name: z.string().nullish(),
    })
    .transform(({ prompts, default_prompt_name: name }) => (name && prompts?.[name]) || "");

const DENSE = (z: Zod) =>
  z.object({
    bias: z.boolean(),
    activation_function: CLASS(z).pipe(z.enum(["Tanh", "Identity"])),
    use_residual: z.literal(false).optional(),
  });

/** What the small files of a model's folder say. */
export interface ModelDescription {
  /** The folder of the transformer's weights and tokenizer. */
  readonly base: string;
  readonly blocks: number;
  readonly heads: number;
  readonly epsilon: number;
  /** The row of the position table that the first token takes. */
  readonly firstPosition: number;
  /** In tokens, special ones included. */
  readonly longest: number;
  readonly lowerCase: boolean;
  /** Goes before each text that is pooled, such as `query: `. Empty for most models. */
  readonly prompt: string;
  readonly pooling: "mean" | "first";
  readonly dense: readonly { readonly folder: string; readonly bias: boolean; readonly tanh: boolean }[];
}

/** Whether a folder holds a transformer alone, without the modules of sentence-transformers. It pools by the mean. */
function isBare(folder: string): boolean {
  return ![MODULES_FILE, TEXT_FILE].some((file) => existsSync(join(folder, file)));
}

/** The files that a model needs, relative to its folder. Only `modules.json`, if it has one, has to be there yet. */
export function modelFiles(folder: string): string[] {
  if (isBare(folder)) return [CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE];
  const modules = readJson(join(folder, MODULES_FILE), MODULES);
  return [MODULES_FILE, ...modules.flatMap(({ type, path }) => FILES[type].map((file) => posix.join(path, file)))];
}

export function presentOptionalFiles(folder: string): string[] {
  return isBare(folder) ? [] : OPTIONAL_FILES.filter((file) => existsSync(join(folder, file)));
}

function readOptional<Value>(path: string, schema: Schema<Value>): Value | undefined {
  return existsSync(path) ? readJson(path, schema) : undefined;
}

/** Throws `PRIOR_INVALID` unless the folder describes a supported model. */
export function describeModel(folder: string): ModelDescription {
  if (isBare(folder)) return describeTransformer(folder);
  const [transformer, pooling, ...rest] = readJson(join(folder, MODULES_FILE), MODULES);
  const bare = describeTransformer(join(folder, transformer.path));
  const text = readJson(join(bare.base, TEXT_FILE), TEXT);
  const longest =
    text.max_seq_length ?? readOptional(join(bare.base, TOKENIZER_LIMIT_FILE), TOKENIZER_LIMIT)?.model_max_length;
  const prompt = readOptional(join(folder, PROMPT_FILE), PROMPT) ?? "";
  const poolingFile = join(folder, pooling.path, CONFIG_FILE);
  const { pooling_mode, include_prompt } = readJson(poolingFile, POOLING);
  readingModel(poolingFile, () => {
    if (prompt && !include_prompt) throw new Error("pooling that leaves out the prompt is not supported");
  });
  return {
    ...bare,
    longest: Math.min(longest ?? Infinity, bare.longest),
    lowerCase: text.do_lower_case,
    prompt,
    pooling: FIRST_MODES.includes(pooling_mode) ? "first" : "mean",
    dense: rest
      .filter(({ type }) => type === "Dense")
      .map(({ path }) => {
        const { bias, activation_function } = readJson(join(folder, path, CONFIG_FILE), DENSE);
        return { folder: join(folder, path), bias, tanh: activation_function === "Tanh" };
      }),
  };
}

function describeTransformer(base: string): ModelDescription {
  const network = readJson(join(base, CONFIG_FILE), NETWORK);
  // RoBERTa counts positions from just after the id of its padding token.
  const firstPosition = network.model_type === "bert" ? 0 : network.pad_token_id + 1;
  return {
    base,
    blocks: network.num_hidden_layers,
    heads: network.num_attention_heads,
    epsilon: network.layer_norm_eps,
    firstPosition,
    longest: network.max_position_embeddings - firstPosition,
    lowerCase: false,
    prompt: "",
    pooling: "mean",
    dense: [],
  };
}
