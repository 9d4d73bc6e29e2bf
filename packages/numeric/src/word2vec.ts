import { requireEqual, requireId, requireOffsets } from "./checks.js";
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
import { readRows, runSchedule } from "./weights.js";

/** `input` holds the word vectors, and `output` the vectors of words as contexts. */
export interface Word2VecWeights {
  readonly input: Matrix;
  readonly output: Matrix;
}

/** Word i is the mean of the input rows `rows[starts[i]]` up to `rows[starts[i + 1]]`, which are below `rowCount`. */
export interface Bags {
  readonly starts: Uint32Array;
  readonly rows: Uint32Array;
  readonly rowCount: number;
}

/**
 * Each step rewrites the output rows of its negatives, so with a small vocabulary threads keep taking rows from each
 * other's caches. Keeping one set of negatives for this many steps divides that traffic; more steps cost quality.
 */
const THREADED_LIFETIME = 2;

interface Chunks {
  /** Offsets of the sentences, none longer than `CHUNK_TOKENS`. */
  readonly sentenceStarts: Uint32Array;
  /** The first sentence of each chunk, and last the number of sentences. */
  readonly chunkStarts: Uint32Array;
}

interface Training extends Sampler, Chunks {
  readonly model: "skipGram" | "cbow" | "subwordSkipGram";
  readonly tokens: Uint32Array;
}

/**
 * Skip-gram with negative sampling (Mikolov et al. 2013), with one set of negatives for each window (Ji et al. 2016).
 * Windows stay within a sentence, and one of over 10,000 tokens is cut. A word that never occurs keeps its small random
 * input vector. Throws a `RangeError` on bad options, or if the weights pass 4 GiB or diverge.
 */
export function trainSkipGram(text: EncodedText, options: Word2VecOptions): Word2VecWeights {
  return train("skipGram", text, options);
}

/** CBOW: the mean of a window predicts its centre. Else as `trainSkipGram`. */
export function trainCbow(text: EncodedText, options: Word2VecOptions): Word2VecWeights {
  return train("cbow", text, options);
}

/** Skip-gram in which a word is the mean of a bag of rows (Bojanowski et al. 2017). `input` holds those rows. */
export function trainSubwords(text: EncodedText, bags: Bags, options: Word2VecOptions): Word2VecWeights {
  requireEqual("The numbers of words and of bags", text.vocabularySize, bags.starts.length - 1);
  requireOffsets("The starts of the bags", bags.starts, bags.rows.length);
  for (const row of bags.rows) requireId("Row", row, bags.rowCount);
  return train("subwordSkipGram", text, options, bags);
}

function train(model: Training["model"], text: EncodedText, options: Word2VecOptions, bags?: Bags): Word2VecWeights {
  const counts = countWords(text);
  const lifetime = options.threads > 1 ? THREADED_LIFETIME : 1;
  const inputRows = bags?.rowCount ?? counts.length;
  const bagBytes = bags ? bags.starts.byteLength + bags.rows.byteLength : 0;
  const sampler = createSampler(counts, options, { inputRows, bagBytes, lifetime });
  if (bags) storeBags(sampler, bags);
  const training = { ...sampler, ...cutIntoChunks(text.sentenceStarts), model, tokens: text.tokens };
  runSchedule(sentencesTask, training, options.epochs * (training.chunkStarts.length - 1), options);
  const layout = { ...sampler, dimensions: options.dimensions };
  return {
    input: readRows({ ...layout, address: sampler.at.input, rows: inputRows }),
    output: readRows({ ...layout, address: sampler.at.output, rows: counts.length }),
  };
}

/** As addresses: of each bag's first entry, and then of the input rows. */
function storeBags({ memory, at, rowBytes }: Sampler, { starts, rows }: Bags): void {
  const region = new Uint32Array(memory.buffer, at.bags);
  region.set(starts.map((start) => at.bags + 4 * (starts.length + start)));
  region.set(
    rows.map((row) => at.input + row * rowBytes),
    starts.length,
  );
}

/** Drops empty sentences, cuts overlong ones, and groups the rest into chunks. */
function cutIntoChunks(offsets: Uint32Array): Chunks {
  const sentenceStarts: number[] = [];
  const chunkStarts: number[] = [];
  let chunkEnd = 0;
  for (let i = 0; i + 1 < offsets.length; i++) {
    for (let start = offsets[i]; start < offsets[i + 1]; start += CHUNK_TOKENS) {
      if (start >= chunkEnd) {
        chunkStarts.push(sentenceStarts.length);
        chunkEnd = start + CHUNK_TOKENS;
      }
      sentenceStarts.push(start);
    }
  }
  chunkStarts.push(sentenceStarts.length);
  sentenceStarts.push(offsets.at(-1) ?? 0);
  return { sentenceStarts: Uint32Array.from(sentenceStarts), chunkStarts: Uint32Array.from(chunkStarts) };
}

/** A tile is one chunk of the text in one epoch. Threads update the weights without locks (Recht et al. 2011). */
export const sentencesTask: Task<Training> = {
  name: "trainSentences",
  prepare(training, thread) {
    const { tokens, sentenceStarts, chunkStarts } = training;
    const own = joinSampler(training, thread);
    own.kernels.useBags(training.at.bags);
    const trainSentence = own.kernels[training.model];
    const chunks = chunkStarts.length - 1;
    const textLength = sentenceStarts[sentenceStarts.length - 1] - sentenceStarts[0];
    return (tile) => {
      own.reseed(tile);
      const chunk = tile % chunks;
      for (let i = chunkStarts[chunk]; i < chunkStarts[chunk + 1]; i++) {
        const start = sentenceStarts[i];
        const end = sentenceStarts[i + 1];
        const done = (Math.floor(tile / chunks) + (start - sentenceStarts[0]) / textLength) / training.epochs;
        own.tokens.set(tokens.subarray(start, end));
        trainSentence(own.tokens.byteOffset, end - start, rateAt(training, done));
      }
    };
  },
};
