import { hasKernel, runKernel, tf } from "@phrasalign/phrase-encoders/backends";
import { downloadWeights, mapValues, type Tensors, type Weights } from "@phrasalign/phrase-encoders/neural";

/** The defaults of Kingma and Ba (2015). */
const [BETA_1, BETA_2, EPSILON] = [0.9, 0.999, 1e-8];
const MOMENTS = ["mean", "square", "peak"] as const;

/** All that the optimiser remembers, as plain data. */
export interface OptimiserState extends Record<(typeof MOMENTS)[number], Weights> {
  /** How often each weight has been updated. A decoder rests while the other language has its turn. */
  readonly updates: Readonly<Record<string, number>>;
}

export type Variables = Readonly<Record<string, tf.Variable<tf.Rank.R2>>>;

export const variablesOf = (weights: Weights): Variables =>
  tf.tidy(() =>
    mapValues(weights, ({ rows, columns, data }) => tf.variable(tf.tensor2d(data.slice(), [rows, columns]))),
  );

/** Adam that divides by the largest second moment so far (Reddi, Kale and Kumar 2018), as PyTorch corrects its bias. */
export class AmsGrad {
  private readonly moments: readonly Variables[];
  private readonly updates: Record<string, number>;

  constructor(
    private readonly variables: Variables,
    state?: OptimiserState,
  ) {
    const zeros = (): Variables => tf.tidy(() => mapValues(variables, (weight) => tf.variable(tf.zerosLike(weight))));
    this.moments = MOMENTS.map((moment) => (state ? variablesOf(state[moment]) : zeros()));
    this.updates = { ...state?.updates };
  }

  /** Moves the weights that have a gradient. */
  update(gradients: Tensors, learningRate: number): void {
    for (const [name, gradient] of Object.entries(gradients)) {
      const [mean, square, peak] = this.moments.map((moment) => moment[name]);
      const count = (this.updates[name] ?? 0) + 1;
      this.updates[name] = count;
      const correction = Math.sqrt(1 - BETA_2 ** count);
      // The moments are kept without their factors of 1 - β, which saves two passes over every weight.
      const unit = Math.sqrt(1 - BETA_2) / correction;
      const step = (learningRate * (1 - BETA_1)) / (1 - BETA_1 ** count) / unit;
      const [weight, epsilon] = [this.variables[name], EPSILON / unit];
      if (hasKernel("AmsGrad")) {
        const rates = { meanDecay: BETA_1, squareDecay: BETA_2, epsilon, step };
        runKernel("AmsGrad", { weight, gradient, mean, square, peak }, rates);
        continue;
      }
      tf.tidy(() => {
        mean.assign(tf.add(tf.mul(mean, BETA_1), gradient));
        square.assign(tf.add(tf.mul(square, BETA_2), tf.square(gradient)));
        peak.assign(tf.maximum(peak, square));
        weight.assign(tf.sub(weight, tf.mul(tf.div(mean, tf.add(tf.sqrt(peak), epsilon)), step)));
      });
    }
  }

  async save(): Promise<OptimiserState> {
    const [mean, square, peak] = await Promise.all(this.moments.map(downloadWeights));
    return { mean, square, peak, updates: { ...this.updates } };
  }

  dispose(): void {
    tf.dispose([...this.moments]);
  }
}
