import { MAPPINGS, NORMALISATIONS, SUPERVISIONS } from "@phrasalign/bwe";
import { MEASURES, VECTOR_MODELS } from "@phrasalign/distributional";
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
}

export interface Method {
  readonly description: string;
  /** What links the words of the two languages. */
  readonly links: "ranker" | "dictionary" | "contexts" | "embeddings" | "prior";
  /** Whether a word that the dictionary lists stands for its listed translations. */
  readonly listedFirst?: boolean;
  /** Every option that it takes, with its default. */
  readonly options: MethodOptions;
}

const GENERAL = { sourceGeneral: undefined, targetGeneral: undefined };
const COUNTS = { ...GENERAL, lengths: "variable", window: 3, generalCounts: "selective" } as const;
const EMBEDDINGS = {
  ...GENERAL,
  lengths: "variable",
  window: 5,
  generalVectors: undefined,
  vectorModel: "subword",
  mapping: "reweighted",
  normalisation: "renormalised",
  supervision: undefined,
} as const;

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
};

const OPTION_NAMES = [...namesOf(CHOICES), ...namesOf(GENERAL), "window", "decay"] as const;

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
  const method = METHODS[name];
  const set = OPTION_NAMES.filter((option) => given[option] !== undefined);
  for (const option of set) {
    if (!(option in method.options)) {
      const takers = Object.keys(METHODS).filter((other) => option in METHODS[other].options);
      refuse(
        `The method ${name} has no use for the ${spoken(option)} option. Leave it out, or use ${takers.join(", ")}.`,
      );
    }
    const values = (CHOICES as Record<string, readonly unknown[] | undefined>)[option];
    if (values && !values.includes(given[option])) {
      refuse(`The ${spoken(option)} option is "${given[option]}". Use ${values.join(", ")}.`);
    }
  }
  if (!(decay >= 0 && decay <= 1)) refuse(`decay is ${decay}. Give a number from 0 to 1.`);
  const idle = set.find((option) => option.startsWith("general") && !given.sourceGeneral && !given.targetGeneral);
  if (idle) refuse(`The ${spoken(idle)} option needs general data. Give some, or leave it out.`);
  return { ...method, options: { ...method.options, ...Object.fromEntries(set.map((key) => [key, given[key]])) } };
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
