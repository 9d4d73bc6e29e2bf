import { copyRows } from "./block-product.js";
import { requireEqual, requireId } from "./checks.js";
import type { Task } from "./job.js";
import type { Matrix } from "./matrix.js";
import {
  CHUNK_TOKENS,
  countWords,
  createSampler,
  type EncodedText,
  joinSampler,
  rateAt,
  type Sampler,
  type Word2VecOptions,
} from "./negative-sampling.js";
import { createRandom } from "./random.js";
import { readRows, runSchedule } from "./weights.js";

/** Where phrases occur: occurrence i is phrase `ids[i]`, from token `starts[i]` up to `ends[i]`. They may overlap. */
export interface PhraseOccurrences {
  readonly phraseCount: number;
  readonly ids: Uint32Array;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
}

interface Training extends Sampler, PhraseOccurrences {
  readonly tokens: Uint32Array;
  /** 1 at each sentence's first token, and after the last token. */
  readonly opens: Uint32Array;
}

const TILE_PHRASES = 256;

/**
 * The extended skip-gram (Artetxe, Labaka and Agirre 2018): each phrase learns to predict the words around it, against
 * the `output` of a skip-gram model of the same text, which does not change. The result is the same on any number of threads.
 */
export function trainPhraseVectors(
  text: EncodedText,
  occurrences: PhraseOccurrences,
  output: Matrix,
  options: Word2VecOptions,
): Matrix {
  const { phraseCount, ids, starts, ends } = occurrences;
  const { dimensions } = options;
  requireEqual("The numbers of words and of output rows", text.vocabularySize, output.rows);
  requireEqual("The dimensions of phrases and of words", dimensions, output.columns);
  for (const [at, id] of ids.entries()) {
    requireId("Phrase", id, phraseCount);
    requireId("Token", ends[at] - 1, text.tokens.length);
    requireId("Token", starts[at], ends[at]);
  }
  const sampler = createSampler(countWords(text), options, { inputRows: phraseCount });
  const { memory, at, rowBytes } = sampler;
  copyRows(output.data, dimensions, new Float32Array(memory.buffer, at.output), rowBytes / 4, output.rows, dimensions);
  const opens = new Uint32Array(text.tokens.length + 1);
  for (const start of [0, ...text.sentenceStarts, text.tokens.length]) opens[start] = 1;
  const training = { ...sampler, phraseCount, ids, starts, ends, tokens: text.tokens, opens };
  runSchedule(phrasesTask, training, Math.ceil(phraseCount / TILE_PHRASES), options);
  return readRows({ memory, address: at.input, rowBytes, rows: phraseCount, dimensions });
}

/** A tile is a run of phrases, through all epochs. */
export const phrasesTask: Task<Training> = {
  name: "trainPhrases",
  prepare(training, thread) {
    const { tokens, opens, ids, starts, ends, epochs, rowBytes } = training;
    const own = joinSampler(training, thread);
    const tiles = Array.from({ length: Math.ceil(training.phraseCount / TILE_PHRASES) }, (): number[] => []);
    for (const [occurrence, id] of ids.entries()) tiles[Math.floor(id / TILE_PHRASES)].push(occurrence);
    const window = Math.min(training.window, CHUNK_TOKENS / 2);
    return (tile) => {
      own.reseed(tile);
      const random = createRandom(training.seed + tile);
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const occurrence of tiles[tile]) {
          const [start, end] = [starts[occurrence], ends[occurrence]];
          const reach = 1 + Math.floor(random() * window);
          let count = 0;
          for (let at = start; at > start - reach && !opens[at]; at--) own.tokens[count++] = tokens[at - 1];
          for (let at = end; at < end + reach && !opens[at]; at++) own.tokens[count++] = tokens[at];
          const rate = rateAt(training, (epoch + start / tokens.length) / epochs);
          own.kernels.predictContexts(
            training.at.input + ids[occurrence] * rowBytes,
            own.tokens.byteOffset,
            count,
            rate,
          );
        }
      }
    };
  },
};
