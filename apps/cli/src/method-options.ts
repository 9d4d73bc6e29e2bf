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
};

export function addChoices(command: Command, names: readonly Name[]): Command {
  for (const name of names) {
    const [about, ...choices] = NAMED[name];
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    command.addOption(new Option(`--${flag} <name>`, about).choices(choices));
  }
  return command;
}

export function addWindowOption(command: Command): Command {
  return command.option("--window <n>", "words on either side that are context", wholeNumber(1, 100));
}

/** A method's name, and the options that it is a bundle of. Each method has its own defaults. */
export function addMethodOptions(command: Command): Command {
  command
    .option("--method <name>", "fused, prior, sa, ca, cmcbp, cmwep or mean (default: fused)", nonEmpty)
    .option(
      "--prior <model|folder|none>",
      "pretrained multilingual model, by name or folder (default: downloaded once)",
      nonEmpty,
    )
    .option("--decay <x>", "a context at distance d counts 1/d^x (DSC)", fraction);
  return addChoices(addWindowOption(command), Object.keys(NAMED) as Name[]);
}
