import { getGradient, registerGradient } from "@tensorflow/tfjs-core";
import "#gradients";

export * as tf from "@tensorflow/tfjs-core";
export type {} from "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops.js";

/** The gradients of `split` and `unstack` expect a list, which the engine does not give them for a single part. */
export function mendGradients(): void {
  for (const stock of ["SplitV", "Unpack"].map(getGradient)) {
    registerGradient({ ...stock, gradFunc: (dy, saved, attrs) => stock.gradFunc([dy].flat(), saved, attrs) });
  }
}

mendGradients();
