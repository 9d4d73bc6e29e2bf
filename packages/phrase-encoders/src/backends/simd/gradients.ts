import { tf } from "../tf.js";

type Gradient = (dy: tf.Tensor, saved: tf.Tensor[], attrs: tf.NamedAttrMap) => tf.Tensor;

function fused(kernel: string): Gradient {
  return (dy, [saved]) => tf.engine().runKernel(kernel, { a: dy, b: saved });
}

/** Repeats the gradient of a sum over the axes that were summed. */
function spread(dy: tf.Tensor, [x]: tf.Tensor[], { axis }: tf.NamedAttrMap): tf.Tensor {
  const axes = tf.util.parseAxisParam(axis as number[], x.shape);
  return tf.broadcastTo(
    tf.reshape(
      dy,
      x.shape.map((size, i) => (axes.includes(i) ? 1 : size)),
    ),
    x.shape,
  );
}

/** Each takes one pass over memory, where TensorFlow.js's own takes three or more. */
const GRADIENTS: Record<string, Gradient> = {
  Sigmoid: fused("SigmoidGrad"),
  Tanh: fused("TanhGrad"),
  Relu: fused("ReluGrad"),
  Sum: spread,
  Mean: (dy, saved, attrs) => spread(tf.mul(dy, dy.size / saved[0].size), saved, attrs),
};

/** Gradients are registered for all back ends at once, so these give way to the stock ones on any other. */
export function registerGradients(backendName: string): void {
  for (const [kernelName, gradient] of Object.entries(GRADIENTS)) {
    const stock = tf.getGradient(kernelName);
    tf.registerGradient({
      ...stock,
      gradFunc: (dy, saved, attrs) =>
        tf.getBackend() === backendName && saved[0].dtype === "float32" && saved[0].size > 0
          ? { x: () => gradient(dy as tf.Tensor, saved, attrs) }
          : stock.gradFunc(dy, saved, attrs),
    });
  }
}
