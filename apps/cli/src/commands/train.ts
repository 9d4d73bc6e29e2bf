import type { AlignOptions, Model } from "@phrasalign/aligner";
import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { printNote } from "../messages.js";
import { addEncoderOptions, addVectorChoices, flagOf, NETWORKS } from "../method-options.js";
import { nonEmpty } from "../option-values.js";
import { addRunningOptions, running } from "../running-options.js";
import { type AlignFlags, addSideOptions, inputsOf } from "./align.js";

const EXAMPLES = `
Examples:
  Two languages, then translations:
    phrasalign train docs/en docs/fr --model wind.db
    phrasalign query wind.db "wind vane"

  One language, then synonyms:
    phrasalign train docs/en --source-general news/en --model en.db
    phrasalign query en.db "wind farm"

A run that was stopped resumes from the cache when it is started again.`;

interface TrainFlags extends AlignFlags {
  curve?: string;
}

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .summary("train a phrase encoder on one corpus or two")
    .description("Trains an encoder that gives a phrase of any length one vector.")
    .argument("<source>", "a folder of documents, or one file", nonEmpty)
    .argument("[target]", "the same in another language", nonEmpty);
  addSideOptions(command.optionsGroup("Input:"))
    .optionsGroup("Output:")
    .option("--model <file>", "save the model, for `query`", nonEmpty)
    .option("--curve <file>", "write the loss curve here as TSV (default: standard output)", nonEmpty)
    .optionsGroup("Method:")
    .option("--method <name>", `${NETWORKS.join(", ")} (default: stf-rnn; tf-rnn for one corpus)`, nonEmpty)
    .option("--prior <model|folder|none>", "pretrained model of `fused`, for --synthetic phrases", nonEmpty);
  addEncoderOptions(addVectorChoices(command), ["retrieval"]);
  addRunningOptions(command.optionsGroup("Running:")).addHelpText("after", EXAMPLES).action(runTrain);
}

/** The options that mean nothing with one corpus. */
const BILINGUAL = /^(target|dictionary$|prior$|retrieval$|mapping$|normalisation$|supervision$)/;

function checkFlags(target: string | undefined, flags: TrainFlags): void {
  if (flags.method !== undefined && !NETWORKS.includes(flags.method)) {
    throw new CliError("OPTIONS_CONFLICT", `"${flags.method}" is no encoder to train. Use ${NETWORKS.join(", ")}.`);
  }
  const idle = target === undefined && Object.keys(flags).find((name) => BILINGUAL.test(name));
  if (idle) {
    throw new CliError("OPTIONS_CONFLICT", `${flagOf(idle)} needs a target corpus. Give one, or leave the option out.`);
  }
}

async function trainModel(
  source: string,
  target: string | undefined,
  flags: Omit<TrainFlags, "cache"> & Pick<AlignOptions, "cache" | "onEvent">,
): Promise<Model> {
  const [{ align, trainOneLanguage }, { readSomePairs }] = await Promise.all([
    import("@phrasalign/aligner"),
    import("@phrasalign/glossary"),
  ]);
  const { dictionary, sourceLang, targetLang, method = "stf-rnn" } = flags;
  if (target === undefined) {
    const { sourceTagger: tagger, sourceGeneral: general, sourceTokens: tokens } = flags;
    return trainOneLanguage({ ...flags, corpus: source, language: sourceLang, tagger, general, tokens });
  }
  const { model } = await align({
    ...flags,
    source,
    target,
    method,
    termbase: undefined,
    terms: undefined,
    exclude: undefined,
    sourceLanguage: sourceLang,
    targetLanguage: targetLang,
    dictionary: dictionary ? (languages) => readSomePairs(dictionary, languages) : undefined,
  });
  return model;
}

async function runTrain(source: string, target: string | undefined, flags: TrainFlags): Promise<void> {
  checkFlags(target, flags);
  const [{ checkOutputs }, { writeWhole }] = await Promise.all([
    import("../check-outputs.js"),
    import("@phrasalign/glossary"),
  ]);
  const { corpora, inputs } = inputsOf(source, target, flags);
  const path = flags.curve === "-" ? undefined : flags.curve;
  checkOutputs({ "--model": flags.model, "--curve": path }, inputs);

  const model = await running(flags, corpora, (settings) => trainModel(source, target, { ...flags, ...settings }));
  const curve = (await import("@phrasalign/aligner")).encodedPhrases(model)?.trained?.curve ?? [];
  const rows = curve.map(({ step, tokens, training, validation }) =>
    [step, tokens, training.toFixed(4), validation.toFixed(4)].join("\t"),
  );
  const table = ["step\ttokens\ttraining\tvalidation", ...rows, ""].join("\n");
  if (path) await writeWhole(path, table);
  else process.stdout.write(table);
  if (flags.model && !flags.quiet) printNote(`Saved the model to ${flags.model}`);
}
