import { tf } from "../backends/index.js";
import type { Encoder } from "./encoder.js";
import { positionsOf, sumPositions } from "./layers.js";

/** The words that a concatenation has room for. Later ones are dropped. */
const SLOTS = 7;

export const sum: Encoder = { encode: sumPositions };

export const mean: Encoder = { encode: (words, length) => tf.div(sumPositions(words, length), length) };

/** Padded with zeros (Liu 2020, section 3.1.3). */
export const concatenation: Encoder = {
  encode(words, length) {
    const positions = positionsOf(words, length);
    const slots = Array.from({ length: SLOTS }, (_, at) => positions[at] ?? tf.zerosLike(positions[0]));
    return tf.concat(slots, 1);
  },
};

/** One position stands for the phrase: the last (section 3.6.3). */
export const reduce: Encoder = { encode: (words, length) => positionsOf(words, length)[length - 1] };

/** The first and the last word, concatenated (Peters et al. 2018). A single word comes twice. */
export const ends: Encoder = {
  encode(words, length) {
    const positions = positionsOf(words, length);
    return tf.concat([positions[0], positions[length - 1]], 1);
  },
};
