import { requireEqual } from "./checks.js";
import type { Linear, Norm } from "./layer-weights.js";
import { instantiate } from "./wasm.js";

/** The exports of `assembly/layers.ts`, which documents them. */
export interface LayerKernels {
  quantise(to: number, scales: number, from: number, rows: number, depth: number, width: number): void;
  linear(y: number, x: number, rowScales: number, rows: number, w: number, columns: number, depth: number): void;
  gelu(at: number, length: number): void;
  addAndNormalise(x: number, y: number, rows: number, width: number, gain: number, epsilon: number): void;
  attend(out: number, rows: number, length: number, width: number, heads: number, weights: number): void;
}

/** The bytes of a packed linear layer: 16-bit weights, then a scale and a bias for each output. */
export function linearBytes(outputs: number, inputs: number): number {
  return outputs * (2 * inputs + 8);
}

/** Writes layers into WebAssembly memory, in the form that the kernels read. Wrong sizes throw a `RangeError`. */
export interface LayerPacker {
  /** Stacks the outputs of `parts`, each of which is `outputs` × `inputs`, both multiples of 8. */
  linear(at: number, parts: readonly Linear[], outputs: number, inputs: number): void;
  norm(at: number, norm: Norm, width: number): void;
}

/** `staging` is the address of room for eight rows of the widest weights. */
export function layerPacker(memory: WebAssembly.Memory, staging: number): LayerPacker {
  const kernels = instantiate<LayerKernels>("layers", memory);
  const f32 = new Float32Array(memory.buffer);
  return {
    linear(at, parts, outputs, inputs) {
      const scales = at + 2 * parts.length * outputs * inputs;
      parts.forEach(({ weight, bias }, part) => {
        requireEqual("A layer's outputs and the rows of its weights", outputs, weight.rows);
        requireEqual("A layer's inputs and the columns of its weights", inputs, weight.columns);
        requireEqual("A layer's outputs and the length of its bias", outputs, bias.length);
        for (let row = 0; row < outputs; row += 8) {
          const output = part * outputs + row;
          f32.set(weight.data.subarray(row * inputs, (row + 8) * inputs), staging / 4);
          kernels.quantise(at + 2 * output * inputs, scales + 4 * output, staging, 8, inputs, 8);
        }
        f32.set(bias, scales / 4 + (parts.length + part) * outputs);
      });
    },
    norm(at, { gain, bias }, width) {
      requireEqual("A normalisation's width and the length of its gain", width, gain.length);
      requireEqual("A normalisation's width and the length of its bias", width, bias.length);
      f32.set(gain, at / 4);
      f32.set(bias, at / 4 + width);
    },
  };
}
