import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { AlignOptions } from "@phrasalign/aligner";
import { planSides, withRun } from "@phrasalign/aligner/neural";
import { writeVectors } from "@phrasalign/distributional";
import { loadSentenceEncoder, resolvePretrained } from "@phrasalign/embedder";
import { wordTexts } from "@phrasalign/model";
import { centreColumns, multiply, sliceRows, symmetricEigen, transpose } from "@phrasalign/numeric";
import { NO_GENERAL_DATA } from "./corpora.js";

/** The size of the fastText vectors of Liu (2020). */
const DIMENSIONS = 300;

/**
 * Stands in for general word vectors from billions of words: LaBSE's vector of each word of either corpus, read alone,
 * along that language's first principal axes. Writes two files into `folder`, and returns the options that name them.
 */
export async function writeGeneralVectors(given: AlignOptions, folder: string): Promise<Partial<AlignOptions>> {
  const options = { ...given, ...NO_GENERAL_DATA, method: "mean" };
  const sides = await withRun(options, async (run) =>
    Promise.all((await planSides(options, run)).sides.map(({ side }) => side.get())),
  );
  const encoder = await loadSentenceEncoder((await resolvePretrained("sentence-transformers/LaBSE")).folder);
  const paths = sides.map(({ language }) => join(folder, `labse-words.${language}.vec`));
  mkdirSync(folder, { recursive: true });
  for (const [at, side] of sides.entries()) {
    const words = [...new Set(wordTexts(side))].filter((word) => !word.includes(" "));
    const centred = centreColumns(encoder.encode(words));
    const { vectors: axes } = symmetricEigen(multiply(centred, centred, { transposeA: true }));
    const first = sliceRows(transpose(axes), 0, DIMENSIONS);
    await writeVectors(paths[at], { words, vectors: multiply(centred, first, { transposeB: true }) });
  }
  return { sourceGeneral: paths[0], targetGeneral: paths[1] };
}
