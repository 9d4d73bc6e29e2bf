import { MAPPINGS, NORMALISATIONS, SUPERVISIONS } from "@phrasalign/bwe";
import { MEASURES, VECTOR_MODELS } from "@phrasalign/distributional";
import type { BackendName } from "@phrasalign/phrase-encoders/backends";
import type { EncoderName } from "@phrasalign/phrase-encoders/neural";
import { OBJECTIVES, PRESETS } from "@phrasalign/trainer/settings";
import { AlignerError } from "../errors.js";

const namesOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

/** The values of each option that takes a name. */
export const CHOICES = {
  /** Whether a translation must have as many content words as its term. */
  lengths: ["same", "variable"],
  measure: namesOf(MEASURES),
  /** How a general corpus enters the counts: SSA or GSA. */
  generalCounts: ["selective", "global"],
  /** How general data enters the vectors. A vector file can only be joined. */
  generalVectors: ["merged", "joined"],
  vectorModel: VECTOR_MODELS,
  mapping: namesOf(MAPPINGS),
  normalisation: namesOf(NORMALISATIONS),
  supervision: namesOf(SUPERVISIONS),
  retrieval: ["nearest", "csls"],
  preset: namesOf(PRESETS),
  objective: OBJECTIVES,
  /**
   * What is back-translated: nothing, single words by their vectors, or also the sure pairs of `fused`.
   * In one language, `phrases` pairs like terms, and the others add nothing.
   */
  synthetic: ["none", "words", "phrases"],
  backend: ["simd", "tensorflow", "webgpu"] satisfies BackendName[],
} as const;

type Chosen = { readonly [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] };

/** The options of which a named method is a bundle. */
export interface MethodOptions extends Chosen {
  /** Words on either side that count as context. */
  readonly window?: number;
  /** A context at distance d counts d^-decay: DSC. From 0 to 1. */
  readonly decay?: number;
  /** General-language data: a corpus, or for a method with word vectors also a vector file. */
  readonly sourceGeneral?: string;
  readonly targetGeneral?: string;
  /** A BERT-family model, by name or folder, that gives an encoder its word vectors. */
  readonly contextual?: string;
  /** The same from a file of any model's vectors for each token. */
  readonly sourceTokens?: string;
  readonly targetTokens?: string;
  /** The most updates of an encoder's training, and their size, in place of the preset's. */
  readonly steps?: number;
  readonly learningRate?: number;
}

export interface Method {
  readonly description: string;
  /** What links the words of the two languages. */
  readonly links: "ranker" | "dictionary" | "contexts" | "embeddings" | "prior" | "encoder";
  readonly encoder?: EncoderName;
  /** Whether a word that the dictionary lists stands for its listed translations. */
  readonly listedFirst?: boolean;
  /** Every option that it takes, with its default. */
  readonly options: MethodOptions;
}

const GENERAL = { sourceGeneral: undefined, targetGeneral: undefined };
const COUNTS = { ...GENERAL, lengths: "variable", window: 3, generalCounts: "selective" } as const;
const VECTORS = {
  ...GENERAL,
  window: 5,
  generalVectors: undefined,
  vectorModel: "subword",
  mapping: "reweighted",
  normalisation: "renormalised",
  supervision: undefined,
} as const;
const EMBEDDINGS = { ...VECTORS, lengths: "variable" } as const;
const CONTEXTUAL = { contextual: undefined, sourceTokens: undefined, targetTokens: undefined };
const POOLED = { ...VECTORS, ...CONTEXTUAL, retrieval: "csls", backend: undefined } as const;
const TUNING = { steps: undefined, learningRate: undefined };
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

export const METHODS: Record<string, Method> = {
  fused: {
    description: "vectors, contexts and spelling, weighed by a ranker that trains itself",
    links: "ranker",
    options: { ...GENERAL, generalVectors: undefined },
  },
  prior: { description: "the pretrained model alone", links: "prior", options: { retrieval: "csls" } },
  sa: {
    description: "the standard approach: contexts translated through the dictionary (Fung 1995; Rapp 1999)",
    links: "contexts",
    options: { ...COUNTS, measure: "pmi", decay: 0 },
  },
  ca: {
    description: "the compositional approach: the dictionary alone (Grefenstette 1999)",
    links: "dictionary",
    listedFirst: true,
    options: { lengths: "same" },
  },
  cmcbp: {
    description: "the dictionary, and contexts for the words that it lacks (Morin and Daille 2012)",
    links: "contexts",
    listedFirst: true,
    options: { ...COUNTS, measure: "wmi", decay: 0.25 },
  },
  cmwep: {
    description: "the dictionary, and mapped vectors for the words that it lacks (Liu 2020)",
    links: "embeddings",
    listedFirst: true,
    options: { ...EMBEDDINGS, retrieval: "nearest" },
  },
  mean: {
    description: "the mean of the words' mapped vectors",
    links: "embeddings",
    options: { ...EMBEDDINGS, retrieval: "csls" },
  },
  ...Object.fromEntries(
    namesOf(ENCODERS).map((encoder): [string, Method] => {
      const [description, options] = ENCODERS[encoder];
      return [encoder, { description, links: "encoder", encoder, options }];
    }),
  ),
};

const OPTION_NAMES = [...namesOf({ ...CHOICES, ...GENERAL, ...CONTEXTUAL, ...TUNING }), "window", "decay"] as const;

/** `generalCounts` → `general counts`, which reads well beside both the field and the flag. */
const spoken = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** The named method, with the options that were given in place of its own. Throws `METHOD_UNKNOWN` or `OPTION_INVALID`. */
export function methodOf(given: MethodOptions & { readonly method?: string }): Method {
  const { method: name = "fused", decay = 0 } = given;
  if (!Object.hasOwn(METHODS, name)) {
    throw new AlignerError("METHOD_UNKNOWN", `No method is named "${name}". Use ${Object.keys(METHODS).join(", ")}.`);
  }
  const refuse = (message: string): never => {
    throw new AlignerError("OPTION_INVALID", message);
  };
  const set = OPTION_NAMES.filter((option) => given[option] !== undefined);
  const contextual = set.find((option) => option in CONTEXTUAL);
  // The mean of contextual vectors points the way that their sum does.
  const method = METHODS[name === "mean" && contextual ? "sum" : name];
  for (const option of set) {
    if (!(option in method.options)) {
      const takers = Object.keys(METHODS).filter((other) => option in METHODS[other].options);
      const used = takers.includes(name) ? `${name} with contextual vectors` : name;
      const others = takers.filter((other) => other !== name).join(", ");
      refuse(`The method ${used} has no use for the ${spoken(option)} option. Leave it out, or use ${others}.`);
    }
    const values = (CHOICES as Record<string, readonly unknown[] | undefined>)[option];
    if (values && !values.includes(given[option])) {
      refuse(`The ${spoken(option)} option is "${given[option]}". Use ${values.join(", ")}.`);
    }
  }
  if (!(decay >= 0 && decay <= 1)) refuse(`decay is ${decay}. Give a number from 0 to 1.`);
  const idle = set.find((option) => option.startsWith("general") && !given.sourceGeneral && !given.targetGeneral);
  if (idle) refuse(`The ${spoken(idle)} option needs general data. Give some, or leave it out.`);
  if (given.contextual !== undefined && (given.sourceTokens ?? given.targetTokens) !== undefined) {
    refuse("A contextual model and a file of token vectors do one job. Leave one out.");
  }
  const unused = contextual && set.find((option) => option in VECTORS);
  if (unused) refuse(`Contextual vectors have no use for the ${spoken(unused)} option. Leave it out.`);
  const published = given.preset === "thesis" && ({ synthetic: "words", retrieval: "nearest" } as const);
  return {
    ...method,
    options: { ...method.options, ...published, ...Object.fromEntries(set.map((key) => [key, given[key]])) },
  };
}

/** Throws `DICTIONARY_NEEDED` if the method, as it is set, can do nothing without one. */
export function requireDictionary(
  { listedFirst, links, options }: Method,
  name: string | undefined,
  entries: number,
): void {
  const isSupervised = options.supervision !== undefined && SUPERVISIONS[options.supervision].start === "dictionary";
  if (entries > 0 || !(listedFirst || links === "contexts" || isSupervised)) return;
  const needy = isSupervised ? `The supervision ${options.supervision}` : `The method ${name}`;
  throw new AlignerError("DICTIONARY_NEEDED", `${needy} needs a dictionary. Give one, or use fused, which needs none.`);
}
