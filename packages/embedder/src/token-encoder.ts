import { createMatrix, type Matrix, rowOf } from "@phrasalign/numeric";
import type { EncoderOptions } from "./model/encoder-options.js";
import { fingerprintOf } from "./model/fingerprint.js";
import { describeModel } from "./model/model-folder.js";
import { loadNetwork } from "./network.js";
import { loadTokeniser } from "./tokens/tokeniser.js";

/** The last layers, whose outputs are summed (Devlin et al. 2019). */
const SUMMED_LAYERS = 4;
/** Sentences whose sub-word vectors are held at one time. */
const BATCH = 256;

export interface TokenEncoder {
  readonly dimensions: number;
  /**
   * A matrix for each sentence, with a row for each word: the sum of the last four layers, averaged over the word's
   * sub-words. A sentence beyond the model's limit is read in parts, cut between words. A word with no sub-word, such
   * as "", gets zeros. It blocks until done; `onProgress` gets the share that is done, up to 1.
   */
  encode(sentences: readonly (readonly string[])[], onProgress?: (done: number) => void): Matrix[];
}

/** Loads a BERT or XLM-R folder, as `resolvePretrained` finds it. Throws `PRIOR_INVALID` for another, or a damaged one. */
export async function loadTokenEncoder(
  folder: string,
  { precision }: Pick<EncoderOptions, "precision"> = {},
): Promise<TokenEncoder> {
  const model = describeModel(folder);
  const fingerprint = fingerprintOf(folder);
  const { opening, closing, split } = loadTokeniser(model, fingerprint);
  const network = loadNetwork(model, fingerprint, { blocks: model.blocks, summedBlocks: SUMMED_LAYERS, precision });
  const room = model.longest - 2;

  function encodeBatch(sentences: readonly (readonly string[])[]): Matrix[] {
    const parts = sentences.map((words) =>
      cutToFit(
        words.map((word) => split(word).slice(0, room)),
        room,
      ),
    );
    const texts = parts.flat().map((words) => [opening, ...words.flat(), closing]);
    const tokens = network.run(texts);
    let token = 0;
    return parts.map((own, i) => {
      const vectors = createMatrix(sentences[i].length, tokens.columns);
      let row = 0;
      for (const words of own) {
        token++;
        for (const { length } of words) {
          averageRows(rowOf(vectors, row++), tokens, token, length);
          token += length;
        }
        token++;
      }
      return vectors;
    });
  }

  return {
    dimensions: network.dimensions,
    encode(sentences, onProgress) {
      const results: Matrix[] = [];
      while (results.length < sentences.length) {
        results.push(...encodeBatch(sentences.slice(results.length, results.length + BATCH)));
        onProgress?.(results.length / sentences.length);
      }
      return results;
    },
  };
}

/** Runs of whole words, each with at most `room` sub-words. */
function cutToFit(words: readonly number[][], room: number): number[][][] {
  const parts: number[][][] = [];
  let used = Infinity;
  for (const word of words) {
    if (used + word.length > room) {
      parts.push([]);
      used = 0;
    }
    parts[parts.length - 1].push(word);
    used += word.length;
  }
  return parts;
}

function averageRows(target: Float32Array, matrix: Matrix, first: number, count: number): void {
  for (let row = first; row < first + count; row++) {
    const source = rowOf(matrix, row);
    for (let j = 0; j < target.length; j++) target[j] += source[j] / count;
  }
}
