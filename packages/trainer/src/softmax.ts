import { hasKernel, runKernel, tf } from "@phrasalign/phrase-encoders/backends";

/** The words that stand for the whole vocabulary in one update. */
export interface Sample {
  readonly words: readonly number[];
  /** The logarithm of how many words each one stands for. */
  readonly corrections: Float32Array;
}

/** Rare words are drawn more often than they occur (Mikolov et al. 2013). */
const SMOOTHING = 0.75;

/** Draws `size` different words, each with a known chance (Madow 1949). The commonest are always drawn. */
export function createSampler(counts: Float32Array, size: number): (random: () => number) => Sample {
  const weights = Float64Array.from(counts, (count) => count ** SMOOTHING);
  let [rest, places] = [weights.reduce((sum, weight) => sum + weight), size];
  for (const weight of weights.toSorted().reverse()) {
    if (weight * places < rest) break;
    [rest, places] = [rest - weight, places - 1];
  }
  const chances = weights.map((weight) => Math.min(1, (weight * places) / rest));
  return (random) => {
    const words: number[] = [];
    let position = random();
    for (let word = 0; word < chances.length; word++) {
      position += chances[word];
      if (position >= words.length + 1) words.push(word);
    }
    return { words, corrections: Float32Array.from(words, (word) => -Math.log(chances[word])) };
  };
}

/** The logarithm of each row's sum of exponentials. The library's own takes its gradient through the maximum too. */
export function logSumExp(scores: tf.Tensor2D): tf.Tensor2D {
  const run = tf.customGrad((input, save) => {
    const value = tf.logSumExp<tf.Tensor2D>(input as tf.Tensor2D, 1, true);
    (save as tf.GradSaveFunc)([input as tf.Tensor2D, value]);
    return { value, gradFunc: (gradient, [saved, total]) => tf.mul(tf.exp(tf.sub(saved, total)), gradient) };
  });
  return run(scores) as tf.Tensor2D;
}

/** The cross-entropy of each row's target, under the softmax of its scores plus the one row of `bias`. */
export function crossEntropy(scores: tf.Tensor2D, bias: tf.Tensor2D, targets: readonly number[]): tf.Tensor2D {
  if (!hasKernel("CrossEntropy")) {
    const biased = tf.add<tf.Tensor2D>(scores, bias);
    const cells = Int32Array.from(targets, (target, row) => row * scores.shape[1] + target);
    return tf.sub(logSumExp(biased), tf.gather(tf.reshape(biased, [-1, 1]), tf.tensor1d(cells, "int32")));
  }
  const run = tf.customGrad((...given) => {
    const save = given[2] as tf.GradSaveFunc;
    const ids = tf.tensor1d(Int32Array.from(targets), "int32");
    const [value, slopes] = runKernel("CrossEntropy", { scores, bias, targets: ids });
    save([slopes]);
    return {
      value,
      gradFunc(gradient, [saved]) {
        const ofScores = tf.mul(saved, gradient);
        return [ofScores, tf.sum(ofScores, 0, true)];
      },
    };
  });
  return run(scores, bias) as tf.Tensor2D;
}

/** A score that adds nothing to a softmax. It is finite, so that no gradient is NaN. */
const EXCLUDED = -1e4;

/** What keeps each target from also being counted among the sampled words. */
export function hitsOf(targets: readonly number[], { words }: Sample): tf.Tensor2D {
  const columns = new Map(words.map((word, column) => [word, column]));
  const hits = new Float32Array(targets.length * words.length);
  for (const [row, target] of targets.entries()) {
    const column = columns.get(target);
    if (column !== undefined) hits[row * words.length + column] = EXCLUDED;
  }
  return tf.tensor2d(hits, [targets.length, words.length]);
}
