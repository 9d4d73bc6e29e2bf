import type { Command } from "commander";
import { addCorpusOptions, type CorpusFlags } from "../corpus-options.js";
import { counted, printNote } from "../messages.js";
import { nonEmpty } from "../option-values.js";
import { running } from "../running-options.js";

const EXAMPLES = `
Examples:
  phrasalign vectors docs/en --out en.vec
  phrasalign vectors docs/fr --general news/fr --vector-model cbow --out fr.bin`;

export function addVectors(program: Command): void {
  const command = program
    .command("vectors")
    .summary("train word vectors on one corpus")
    .description("Trains vectors for a corpus's content words, as lemmas.")
    .argument("<corpus>", "a folder of documents, or one file", nonEmpty)
    .requiredOption("--out <file>", "word2vec text, or binary for .bin; gzipped for .gz", nonEmpty);
  addCorpusOptions(command).addHelpText("after", EXAMPLES).action(runVectors);
}

async function runVectors(corpus: string, flags: CorpusFlags & { out: string }): Promise<void> {
  const [{ trainCorpusVectors }, { writeVectors }, { checkOutputs }] = await Promise.all([
    import("@phrasalign/aligner"),
    import("@phrasalign/distributional"),
    import("../check-outputs.js"),
  ]);
  const corpora = { "the corpus": corpus, "the general data": flags.general };
  checkOutputs({ "--out": flags.out }, { ...corpora, "the tagger": flags.tagger });
  const vectors = await running(flags, corpora, (settings) =>
    trainCorpusVectors({ ...flags, ...settings, corpus, language: flags.lang }),
  );
  await writeVectors(flags.out, vectors);
  if (!flags.quiet) printNote(`Wrote ${counted(vectors.words.length, "vector")} to ${flags.out}`);
}
