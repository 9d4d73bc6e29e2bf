import { tf } from "@phrasalign/phrase-encoders/backends";
import { type Phrase, unitRows } from "@phrasalign/phrase-encoders/neural";
import { draw, drawOne } from "./draw.js";
import { type Language, phraseOf } from "./language.js";
import { logSumExp } from "./softmax.js";

/** Phrases of one language, and a choice of the other's that starts with their translations, in the same order. */
export interface Quiz {
  readonly phrases: readonly Phrase[];
  readonly choices: readonly Phrase[];
}

const QUESTIONS = 96;

/** Draws quizzes from a language's synthetic translations. Each brings a rival: a phrase that shares a word with it. */
export function createQuizzer(own: Language, other: Language): (random: () => number) => Quiz | undefined {
  const { translations = new Int32Array() } = own;
  const translated = [...translations.keys()].filter((phrase) => translations[phrase] >= 0);
  const withWord = Array.from({ length: other.vectors.rows }, (): number[] => []);
  for (const [phrase, words] of other.phrases.entries()) for (const word of words) withWord[word].push(phrase);
  return (random) => {
    const asked = new Map(draw(translated, random, QUESTIONS).map((phrase) => [translations[phrase], phrase]));
    if (asked.size === 0) return undefined;
    const rivals = [...asked].flatMap(([answer, phrase]) => {
      // In one language, what outranks a paraphrase has the phrase's own words.
      const model = own === other ? phrase : answer;
      const rival = drawOne(withWord[drawOne(other.phrases[model], random)], random);
      return rival === model ? [] : [rival];
    });
    return {
      phrases: [...asked.values()].map((phrase) => phraseOf(own, phrase)),
      choices: [...new Set([...asked.keys(), ...rivals])].map((phrase) => phraseOf(other, phrase)),
    };
  };
}

/** The mean cross-entropy of picking each phrase's translation by its cosine (van den Oord et al. 2018). */
export function agreementLoss(phrases: tf.Tensor2D, choices: tf.Tensor2D, sharpness: number): tf.Scalar {
  const [asked, offered] = [tf.mul<tf.Tensor2D>(unitRows(phrases), sharpness), unitRows(choices)];
  const right = tf.sum(tf.mul(asked, tf.slice(offered, 0, asked.shape[0])), 1, true);
  return tf.mean(tf.sub(logSumExp(tf.matMul(asked, offered, false, true)), right));
}
