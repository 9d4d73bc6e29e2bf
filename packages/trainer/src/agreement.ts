import { tf } from "@phrasalign/phrase-encoders/backends";
import { type Phrase, unitRows } from "@phrasalign/phrase-encoders/neural";
import { draw, drawOne } from "./draw.js";
import { type Language, NO_TRANSLATION, phraseOf } from "./language.js";
import { logSumExp } from "./softmax.js";

/** Anchor phrases of one language, and candidates of the other that start with their translations, in the same order. */
export interface ContrastiveBatch {
  readonly anchors: readonly Phrase[];
  readonly candidates: readonly Phrase[];
}

/** Each anchor's translation is a negative for all the others, so more teach more, but each must be encoded. */
const ANCHORS = 96;

/** Draws from a language's synthetic translations. Each brings a hard negative: a phrase that shares a word with it. */
export function createContrastSampler(
  own: Language,
  other: Language,
): (random: () => number) => ContrastiveBatch | undefined {
  const { translations = new Int32Array() } = own;
  const translated = [...translations.keys()].filter((phrase) => translations[phrase] !== NO_TRANSLATION);
  const withWord = Array.from({ length: other.vectors.rows }, (): number[] => []);
  for (const [phrase, words] of other.phrases.entries()) for (const word of words) withWord[word].push(phrase);
  return (random) => {
    const pairs = new Map(draw(translated, random, ANCHORS).map((phrase) => [translations[phrase], phrase]));
    if (pairs.size === 0) return undefined;
    const negatives = [...pairs].flatMap(([positive, phrase]) => {
      // In one language, what outranks a paraphrase has the phrase's own words.
      const similarTo = own === other ? phrase : positive;
      const negative = drawOne(withWord[drawOne(other.phrases[similarTo], random)], random);
      return negative === similarTo ? [] : [negative];
    });
    return {
      anchors: [...pairs.values()].map((phrase) => phraseOf(own, phrase)),
      candidates: [...new Set([...pairs.keys(), ...negatives])].map((phrase) => phraseOf(other, phrase)),
    };
  };
}

/** The mean cross-entropy of picking each phrase's translation by its cosine (van den Oord et al. 2018). */
export function agreementLoss(anchors: tf.Tensor2D, candidates: tf.Tensor2D, sharpness: number): tf.Scalar {
  const [scaled, units] = [tf.mul<tf.Tensor2D>(unitRows(anchors), sharpness), unitRows(candidates)];
  const right = tf.sum(tf.mul(scaled, tf.slice(units, 0, scaled.shape[0])), 1, true);
  return tf.mean(tf.sub(logSumExp(tf.matMul(scaled, units, false, true)), right));
}
