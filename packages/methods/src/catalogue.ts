import type { EncoderName } from "@phrasalign/phrase-encoders/neural";
import { buildFromContexts, buildFromDictionary, buildFromEmbeddings } from "./compositional/build.js";
import { buildDefault } from "./default-method.js";
import type { Method } from "./method.js";
import { buildFromEncoder } from "./neural/two-languages.js";
import { type MethodOptions, namesOf } from "./options.js";
import { EMBEDDING_DEFAULTS } from "./vectors/word-stages.js";
import { buildFromPrior } from "./whole/prior-method.js";

export const GENERAL = { sourceGeneral: undefined, targetGeneral: undefined };
const COUNTS = { ...GENERAL, lengths: "variable", window: 3, generalCounts: "selective" } as const;
export const VECTORS = {
  ...GENERAL,
  ...EMBEDDING_DEFAULTS,
  generalVectors: undefined,
  mapping: "reweighted",
  normalisation: "renormalised",
  supervision: undefined,
} as const;
const EMBEDDINGS = { ...VECTORS, lengths: "variable" } as const;
export const CONTEXTUAL = { contextual: undefined, sourceTokens: undefined, targetTokens: undefined };
const POOLED = { ...VECTORS, ...CONTEXTUAL, retrieval: "csls", backend: undefined } as const;
export const TUNING = { steps: undefined, learningRate: undefined };
const TRAINED = { ...POOLED, ...TUNING, preset: "fast", objective: "wrapped", synthetic: "phrases" } as const;

const ENCODERS: Record<Exclude<EncoderName, "mean">, [description: string, options: MethodOptions]> = {
  sum: ["the sum of the words' vectors", POOLED],
  concatenation: ["the words' vectors, side by side", POOLED],
  reduce: ["the last word's vector", POOLED],
  ends: ["the first and the last word's vectors (Peters et al. 2018)", POOLED],
  cnn: ["a convolutional network", TRAINED],
  recurrent: ["a plain recurrent network", TRAINED],
  lstm: ["an LSTM", TRAINED],
  gru: ["a GRU", TRAINED],
  transformer: ["a Transformer", TRAINED],
  "tf-rnn": ["the tree-free recursive network (Liu 2020)", TRAINED],
  "stf-rnn": ["the semi tree-free recursive network (Liu 2020)", TRAINED],
};

/** Every method, by name. */
export const METHODS: Record<string, Method> = {
  fused: {
    description: "vectors, contexts and spelling, weighed by a ranker that trains itself",
    build: buildDefault,
    options: {},
  },
  prior: { description: "the pretrained model alone", build: buildFromPrior, options: { retrieval: "csls" } },
  sa: {
    description: "the standard approach: contexts translated through the dictionary (Fung 1995; Rapp 1999)",
    build: buildFromContexts,
    needsDictionary: true,
    options: { ...COUNTS, measure: "pmi", decay: 0 },
  },
  ca: {
    description: "the compositional approach: the dictionary alone (Grefenstette 1999)",
    build: buildFromDictionary,
    needsDictionary: true,
    listedFirst: true,
    options: { lengths: "same" },
  },
  cmcbp: {
    description: "the dictionary, and contexts for the words that it lacks (Morin and Daille 2012)",
    build: buildFromContexts,
    needsDictionary: true,
    listedFirst: true,
    options: { ...COUNTS, measure: "wmi", decay: 0.25 },
  },
  cmwep: {
    description: "the dictionary, and mapped vectors for the words that it lacks (Liu 2020)",
    build: buildFromEmbeddings,
    needsDictionary: true,
    listedFirst: true,
    options: { ...EMBEDDINGS, retrieval: "nearest" },
  },
  mean: {
    description: "the mean of the words' mapped vectors",
    build: buildFromEmbeddings,
    options: { ...EMBEDDINGS, retrieval: "csls" },
  },
  ...Object.fromEntries(
    namesOf(ENCODERS).map((encoder): [string, Method] => {
      const [description, options] = ENCODERS[encoder];
      return [encoder, { description, build: buildFromEncoder, encoder, options }];
    }),
  ),
};
