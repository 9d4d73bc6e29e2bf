import { multiplyAdd } from "../multiply-add";

/** A mean that fades below this becomes 0 before it is subnormal, which some processors are very slow at. */
const FADED: f32 = 1e-30;

/** One step of AMSGrad, in place. The share is of groups of four entries. `src/tensor/training.ts` has the formula. */
export function amsGrad(
  first: usize,
  last: usize,
  _scratch: usize,
  weights: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  peaks: usize,
  meanDecay: f32,
  squareDecay: f32,
  epsilon: f32,
  step: f32,
): void {
  const meanDecays = f32x4.splat(meanDecay);
  const squareDecays = f32x4.splat(squareDecay);
  const epsilons = f32x4.splat(epsilon);
  const steps = f32x4.splat(-step);
  const faded = f32x4.splat(FADED);
  for (let at = first << 4; at < last << 4; at += 16) {
    const gradient = v128.load(gradients + at);
    const sum = multiplyAdd(v128.load(means + at), meanDecays, gradient);
    const mean = v128.andnot(sum, f32x4.lt(f32x4.abs(sum), faded));
    const square = multiplyAdd(v128.load(squares + at), squareDecays, f32x4.mul(gradient, gradient));
    const peak = f32x4.pmax(square, v128.load(peaks + at));
    const change = f32x4.div(mean, f32x4.add(f32x4.sqrt(peak), epsilons));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(peaks + at, peak);
    v128.store(weights + at, multiplyAdd(change, steps, v128.load(weights + at)));
  }
}
