import { GraphBuilder } from "../graph/graph-builder.js";
import { encodeModel } from "../graph/onnx-file.js";
import type { Abilities } from "./messages.js";
import { type Onnx, sessionOptions } from "./session.js";

/** The side of the trial's matrices: enough for the runtime to use the kernel that it uses on a model. */
const SIDE = 32;
const LARGEST_INPUT = 255;
const LARGEST_WEIGHT = 127;

/** Finds out by trial, since the processor's features alone do not say which kernel the runtime takes. */
export async function probe(onnx: Onnx, hasCuda: boolean): Promise<Abilities> {
  const graph = new GraphBuilder();
  const one = graph.scalar(1);
  const weights = graph.constant(new Int8Array(SIDE * SIDE).fill(LARGEST_WEIGHT), [SIDE, SIDE]);
  const levels = graph.apply("QuantizeLinear", [graph.input, one]);
  const model = encodeModel(graph.finish(graph.apply("MatMulIntegerToFloat", [levels, weights, one, one])));
  const input = new onnx.Tensor(new Float32Array(SIDE * SIDE).fill(LARGEST_INPUT), [SIDE, SIDE]);

  const isExact = async (onCard: boolean): Promise<boolean> => {
    const session = await onnx.InferenceSession.create(model, sessionOptions(onCard, 1));
    const { output } = await session.run({ input });
    await session.release();
    return output.data[0] === SIDE * LARGEST_INPUT * LARGEST_WEIGHT;
  };
  const hasCard =
    hasCuda &&
    (await isExact(true).then(
      () => true,
      () => false,
    ));
  return { hasCard, saturates: !(await isExact(false)) };
}
