import type { Device, Matrix } from "@phrasalign/numeric";
import { tf } from "../tf.js";
import { useBackend } from "../use-backend.js";

/** The most floats of a product that are held at one time: 128 MiB, a buffer that every card allows. */
const BLOCK = 2 ** 25;
/** The keys in a group. Only the groups with the highest maxima are sorted. */
const GROUP = 32;
/** The least bias, and that of the keys that fill the last groups. The pooling shader starts from −10²⁰. */
const LOWEST = -1e19;

/** The part of a `GPUDevice` in use here. */
interface ErrorScopes {
  pushErrorScope(filter: string): void;
  popErrorScope(): Promise<{ message: string } | null>;
}

/** Products and shortlists on the `webgpu` back end. */
export async function openDevice(): Promise<Device> {
  await useBackend("webgpu");
  return { multiply: checked(multiply), shortlist: checked(shortlist) };
}

/** WebGPU throws nothing when a buffer is too large or memory runs out. It would leave zeros in the result. */
function checked<Job>(run: (job: Job) => Promise<void>): (job: Job) => Promise<void> {
  const { device } = tf.backend() as unknown as { device: ErrorScopes };
  const filters = ["validation", "out-of-memory", "internal"];
  return async (job) => {
    for (const filter of filters) device.pushErrorScope(filter);
    await run(job);
    const errors = await Promise.all(filters.map(() => device.popErrorScope()));
    for (const error of errors) if (error) throw new Error(error.message.split("\n")[0]);
  };
}

/** Rows of a matrix. Any beyond its end are zeros. */
function upload({ rows, columns, data }: Matrix, first = 0, count = rows): tf.Tensor2D {
  const values = new Float32Array(count * columns);
  values.set(data.subarray(first * columns, (first + count) * columns));
  return tf.tensor2d(values, [count, columns]);
}

/** Computes `rows` rows in blocks, where each takes `floats` floats on the way, and copies them into `targets`. */
async function inBlocks(
  rows: number,
  floats: number,
  targets: readonly (Float32Array | Int32Array)[],
  compute: (first: number, count: number) => tf.Tensor[],
): Promise<void> {
  const step = Math.max(1, Math.floor(BLOCK / floats));
  for (let first = 0; first < rows; first += step) {
    const parts = tf.tidy(() => compute(first, Math.min(step, rows - first)));
    const values = await Promise.all(parts.map((part) => part.data()));
    for (const [i, target] of targets.entries()) target.set(values[i], (first * target.length) / rows);
    tf.dispose(parts);
  }
}

const multiply: Device["multiply"] = async ({ a, b, options: { transposeA, transposeB }, result }) => {
  const right = upload(b);
  const whole = transposeA ? upload(a) : undefined;
  await inBlocks(result.rows, Math.max(result.columns, a.data.length / result.rows), [result.data], (first, count) => {
    const left = whole ? tf.slice(whole, [0, first], [-1, count]) : upload(a, first, count);
    return [tf.matMul(left, right, transposeA, transposeB)];
  });
  tf.dispose({ right, whole });
};

/** The best k keys lie in the k groups with the highest maxima. Key i is in group i mod `groups`. */
const shortlist: Device["shortlist"] = async ({ queries, keys, bias, result: { k, ids, scores } }) => {
  const groups = Math.ceil(keys.rows / GROUP);
  const padded = GROUP * groups;
  const biases = new Float32Array(padded).map((_, i) => (i < keys.rows ? Math.max(LOWEST, bias?.[i] ?? 0) : LOWEST));
  // Transposed once, the keys suit the product's vectorised shader.
  const [b, offsets] = tf.tidy(() => [tf.transpose(upload(keys, 0, padded)), tf.tensor1d(biases)]);
  await inBlocks(queries.rows, Math.max(padded, queries.columns), [ids, scores], (first, count) => {
    const all = tf.fused.matMul({ a: upload(queries, first, count), b, bias: offsets });
    const maxima = tf.maxPool(tf.reshape<tf.Rank.R4>(all, [count, GROUP, groups, 1]), [GROUP, 1], 1, "valid");
    const best = tf.reshape(tf.topk(tf.reshape(maxima, [count, groups]), k).indices, [count, k, 1]);
    const members = tf.reshape(tf.add(best, tf.range(0, padded, groups, "int32")), [count, k * GROUP]);
    const { indices, values } = tf.topk(tf.gather(all, members, 1, 1), k);
    return [tf.gather(members, indices, 1, 1), values];
  });
  tf.dispose([b, offsets]);
};
