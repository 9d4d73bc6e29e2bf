import type { CHOICES } from "@phrasalign/aligner";
import { type Command, Option } from "commander";
import { fraction, nonEmpty, wholeNumber } from "./option-values.js";

type Name = keyof typeof CHOICES;

/** Spelled out here, so that help loads no package. */
const NAMED: { [Key in Name]: [about: string, ...choices: (typeof CHOICES)[Key][number][]] } = {
  lengths: ["whether the number of words may change", "same", "variable"],
  measure: ["association measure", "pmi", "wmi", "discounted-pmi", "odds-ratio", "log-likelihood"],
  generalCounts: ["how general text enters counts: SSA or GSA", "selective", "global"],
  generalVectors: ["how general data enters vectors", "merged", "joined"],
  vectorModel: ["how vectors are trained", "skip-gram", "cbow", "subword", "glove"],
  mapping: ["how vectors are mapped", "least-squares", "orthogonal", "reweighted", "target-reweighted"],
  normalisation: ["what comes before mapping", "none", "unit", "centred", "renormalised"],
  supervision: [
    "what a mapping learns from",
    "supervised",
    "augmented",
    "semi-supervised",
    "identical",
    "unsupervised",
  ],
  retrieval: ["how vectors are compared", "nearest", "csls"],
  preset: ["an encoder's training settings", "fast", "thesis"],
  objective: ["what an encoder learns from a sentence", "plain", "context", "wrapped", "siamese"],
  synthetic: ["what is back-translated", "none", "words", "phrases"],
  backend: ["what an encoder runs on; by default the fastest that loads", "simd", "tensorflow", "webgpu"],
};

export const NETWORKS: readonly string[] = ["stf-rnn", "tf-rnn", "cnn", "recurrent", "lstm", "gru", "transformer"];
export const ENCODERS: readonly string[] = [...NETWORKS, "sum", "concatenation", "reduce", "ends"];

/** `generalCounts` → `--general-counts`. */
export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export function addChoices(command: Command, names: readonly Name[]): Command {
  for (const name of names) {
    const [about, ...choices] = NAMED[name];
    command.addOption(new Option(`${flagOf(name)} <name>`, about).choices(choices));
  }
  return command;
}

export function addWindowOption(command: Command): Command {
  return command.option("--window <n>", "words on either side that are context", wholeNumber(1, 100));
}

/** How word vectors are trained and mapped. */
export function addVectorChoices(command: Command): Command {
  return addChoices(addWindowOption(command), [
    "generalVectors",
    "vectorModel",
    "mapping",
    "normalisation",
    "supervision",
  ]);
}

/** How an encoder is trained and run, with the `more` choices that the command has for it. */
export function addEncoderOptions(command: Command, more: readonly Name[] = []): Command {
  return addChoices(command, [...more, "preset", "objective", "synthetic", "backend"])
    .option("--steps <n>", "the most updates of an encoder's training", wholeNumber(1))
    .option("--learning-rate <x>", "their size, such as 0.001", fraction)
    .option("--contextual <model|folder>", "a BERT model, whose vectors an encoder reads", nonEmpty);
}

/** A method's name, and the options that it is a bundle of. Each method has its own defaults. */
export function addMethodOptions(command: Command): Command {
  command
    .option(
      "--method <name>",
      `fused, prior, sa, ca, cmcbp, cmwep, mean, ${ENCODERS.join(", ")} (default: fused)`,
      nonEmpty,
    )
    .option(
      "--prior <model|folder|none>",
      "pretrained multilingual model: small (480 MB), a name or a folder (default: LaBSE, 1.9 GB, downloaded once)",
      nonEmpty,
    )
    .option("--decay <x>", "a context at distance d counts 1/d^x (DSC)", fraction);
  addVectorChoices(addChoices(command, ["lengths", "measure", "generalCounts"]));
  return addEncoderOptions(command, ["retrieval"]);
}
