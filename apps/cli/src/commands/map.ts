import type { MethodOptions } from "@phrasalign/aligner";
import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { counted, printNote, printWarning } from "../messages.js";
import { addChoices } from "../method-options.js";
import { nonEmpty, wholeNumber } from "../option-values.js";
import { addSeedOption } from "../running-options.js";

const EXAMPLES = `
Examples:
  phrasalign map en.vec fr.vec en.mapped.vec fr.mapped.vec --dictionary seed.tsv

  With no dictionary, from the words that are spelled alike:
    phrasalign map en.vec fr.vec en.mapped.vec fr.mapped.vec`;

interface MapFlags extends Pick<MethodOptions, "mapping" | "normalisation" | "supervision"> {
  dictionary?: string;
  limit?: number;
  dimensions?: number;
  seed?: number;
}

export function addMap(program: Command): void {
  const command = program
    .command("map")
    .summary("map two languages' vectors into one space")
    .description("Maps two vector files into one space, and checks the result on held-out pairs.")
    .argument("<source>", "word2vec, GloVe or fastText vectors, commonest word first", nonEmpty)
    .argument("<target>", "the same in the other language", nonEmpty)
    .argument("<source-out>", "where to write the mapped source vectors", nonEmpty)
    .argument("<target-out>", "the same for the target", nonEmpty)
    .option("--dictionary <file>", "known translations, spelled as the vector files have them", nonEmpty)
    .option("--limit <n>", "read only this many words of each file", wholeNumber(1))
    .option("--dimensions <n>", "keep only this many of the best-correlated axes", wholeNumber(1));
  addSeedOption(addChoices(command, ["mapping", "normalisation", "supervision"]))
    .addHelpText("after", EXAMPLES)
    .action(runMap);
}

async function runMap(from: string, to: string, fromOut: string, toOut: string, flags: MapFlags): Promise<void> {
  const [bwe, { writeVectors }, { checkOutputs }, { readSomePairs }, { readSomeVectors }] = await Promise.all([
    import("@phrasalign/bwe"),
    import("@phrasalign/distributional"),
    import("../check-outputs.js"),
    import("@phrasalign/glossary"),
    import("../read-vectors.js"),
  ]);
  const { mapping = "reweighted", normalisation, supervision, dimensions, limit, seed } = flags;
  checkOutputs(
    { "<source-out>": fromOut, "<target-out>": toOut },
    { "the source vectors": from, "the target vectors": to, "the dictionary": flags.dictionary },
  );
  if (supervision && bwe.SUPERVISIONS[supervision].start === "dictionary" && !flags.dictionary) {
    throw new CliError("OPTIONS_CONFLICT", `--supervision ${supervision} needs known translations. Give --dictionary.`);
  }
  const dictionary = flags.dictionary ? await readSomePairs(flags.dictionary, {}) : undefined;
  const [source, target] = [await readSomeVectors(from, limit), await readSomeVectors(to, limit)];
  const aligned = bwe.alignSpaces(source, target, {
    dictionary,
    steps: { ...bwe.MAPPINGS[mapping], dimensions },
    normalisation: normalisation && bwe.NORMALISATIONS[normalisation],
    supervision: supervision && bwe.SUPERVISIONS[supervision],
    seed,
  });
  (aligned.check.verdict === "sound" ? printNote : printWarning)(aligned.check.message);
  for (const [path, { words, vectors, subwords }, projection] of [
    [fromOut, source, aligned.source],
    [toOut, target, aligned.target],
  ] as const) {
    await writeVectors(path, { words, vectors: bwe.project(vectors, projection, { overwrite: true }) });
    printNote(`Wrote ${counted(words.length, "vector")} to ${path}`);
    if (subwords) {
      printWarning(`${path} holds whole words only: word2vec's format has no place for fastText's subword vectors.`);
    }
  }
}
