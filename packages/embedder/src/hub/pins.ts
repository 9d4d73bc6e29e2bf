import type { EncoderOptions } from "../model/encoder-options.js";

export const LABSE = "sentence-transformers/LaBSE";
const MINI_LM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

export const ALIASES: ReadonlyMap<string, string> = new Map([["small", MINI_LM]]);

export interface Pin {
  /** A commit of the model's repository. */
  readonly revision: string;
  /** Of the files that are needed, as the hub lists them, so that a copy which another tool fetched can be checked offline. */
  readonly checksums: Readonly<Record<string, string>>;
}

/** Models that are fetched at a fixed commit, so that no change on the hub alters results. Others follow `main`. */
export const PINS: ReadonlyMap<string, Pin> = new Map<string, Pin>([
  [
    MINI_LM,
    {
      revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
      checksums: {
        "modules.json": "f7640f94e81bb7f4f04daf1668850b38763a13d9",
        "config.json": "c06d5b49495f044e6380e68a60538be17a6bd5d1",
        "sentence_bert_config.json": "5fd10429389515d3e5cccdeda08cae5fea1ae82e",
        "1_Pooling/config.json": "d1514c3162bbe87b343f565fadc62e6c06f04f03",
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
      },
    },
  ],
  [
    LABSE,
    {
      revision: "836121a0533e5664b21c7aacc5d22951f2b8b25b",
      checksums: {
        "modules.json": "678c8bb71e6e7258ef1338d8439a42c4f0a54ac4",
        "config.json": "298eca026c5ea9979542dd8bd200ab1b439c4795",
        "sentence_bert_config.json": "59d594003bf59880a884c574bf88ef7555bb0202",
        "1_Pooling/config.json": "da5bfd57e34ca45582e4bdbaa3e6deb9efffa08d",
        "2_Dense/config.json": "b0085edb93d8c1b1f4e4e04b60eb6cb6f292443b",
        "model.safetensors": "77d8e1f2dbab6eb5d3c261ce9d3dbf1e3c69e02938c95f934f94f42c22dfa31f",
        "2_Dense/model.safetensors": "f866c945fa2147ce4940c8ead0b4b20af4217e0f4664bd35f41c2a0967c4fe77",
        "tokenizer.json": "b57dd663f5054671fd9c98f9247331f97596d12d",
      },
    },
  ],
]);

/** How a model is best run on words and short terms, by fingerprint, so that a copy in any folder is known. */
export const TERM_OPTIONS: ReadonlyMap<string, EncoderOptions> = new Map([
  // MiniLM translates words better, in under half the time, from its middle layer.
  ["d066f22817b2b51f2275e79b08f9faf3c850c20c54f6ea8b38bcccbbd422b5d1", { layers: 6, closingToken: false }],
]);
