import "@tensorflow/tfjs-core";
import "#gradients";

export * as tf from "@tensorflow/tfjs-core";
export type {} from "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops.js";
