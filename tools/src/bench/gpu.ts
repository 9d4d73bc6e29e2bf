// Times a product, a top-k search and the gradients of an LSTM decoder, on the CPU and on a card, beside PyTorch.
//   bench.js gpu [--peer PYTHON] [--threads N] [--scale X] [--only JOB]... [--software]
// Every job starts and ends in the computer's own memory. --scale multiplies the rows; --software accepts lavapipe.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import {
  createMatrix,
  createRandom,
  multiply,
  setAccelerator,
  setThreads,
  threadCount,
  topK,
} from "@phrasalign/numeric";
import { BACKENDS, tf, useBackend, useGpuForProducts } from "@phrasalign/phrase-encoders/backends";
import { drawWeights, lstm, lstmShapes, type Shapes, uploadWeights } from "@phrasalign/phrase-encoders/neural";
import { peerScript } from "../root.js";

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    threads: { type: "string", default: String(threadCount()) },
    scale: { type: "string", default: "1" },
    only: { type: "string", multiple: true },
    software: { type: "boolean", default: false },
  },
});
setThreads(Number(values.threads));
const scaled = (rows: number) => Math.ceil(rows * Number(values.scale));
const RUNS = 5;

type MatrixJob = {
  name: string;
  kind: "product" | "search";
  queries: number;
  keys: number;
  columns: number;
  k?: number;
};
type DecoderJob = { name: string; kind: "decoder"; batch: number; length: number; units: number; words: number };
type Job = MatrixJob | DecoderJob;

const ALL_JOBS: Job[] = [
  { name: "product", kind: "product", queries: scaled(4000), keys: scaled(4000), columns: 2000 },
  { name: "top-k", kind: "search", queries: scaled(20_000), keys: scaled(20_000), columns: 300, k: 10 },
  { name: "small-decoder", kind: "decoder", batch: scaled(128), length: 16, units: 96, words: 128 },
  { name: "large-decoder", kind: "decoder", batch: scaled(20), length: 25, units: 500, words: 8000 },
];
const jobs = ALL_JOBS.filter(({ name }) => values.only?.includes(name) ?? true);
const random = createRandom(1);

function randomMatrix(rows: number, columns: number) {
  const matrix = createMatrix(rows, columns);
  matrix.data.set(matrix.data.map(() => random() - 0.5));
  return matrix;
}

/** The least of several runs, after two seconds of runs that compile what it needs. */
async function millisecondsOf(run: () => unknown) {
  for (const end = performance.now() + 2000; performance.now() < end; ) await run();
  const times = [];
  for (const end = performance.now() + 3000; times.length < RUNS || performance.now() < end; ) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

function report(job: Job, route: string, milliseconds: number) {
  const rate = job.kind === "decoder" ? `${Math.round((1000 * job.batch * job.length) / milliseconds)} tokens/s` : "";
  console.log(`${job.name.padEnd(15)}${route.padEnd(45)}${milliseconds.toFixed(1).padStart(10)} ms  ${rate}`);
}

async function timeMatrices(job: MatrixJob) {
  const [queries, keys] = [job.queries, job.keys].map((rows) => randomMatrix(rows, job.columns));
  const run = () => (job.k ? topK(queries, keys, job.k) : multiply(queries, keys, { transposeB: true }));
  setAccelerator(undefined);
  report(job, "CPU", await millisecondsOf(run));
  const use = useGpuForProducts({ leastSeconds: 0, software: values.software });
  if (use) run();
  const milliseconds = use && use.jobs > 0 && (await millisecondsOf(run));
  if (milliseconds && !use.isGivenUp) report(job, "webgpu", milliseconds);
  else console.error(`${job.name} did not run through webgpu.`);
}

async function timeDecoder(job: DecoderJob, route: string) {
  const { batch, length, units, words } = job;
  const shapes: Shapes = { table: [words, units], output: [words, units], ...lstmShapes("lstm", units, units) };
  const weights = uploadWeights(drawWeights(shapes, random));
  const [inputs, targets] = [0, 1].map(() => Int32Array.from({ length: batch * length }, () => random() * words));
  const logSumExp = tf.customGrad((...given) => {
    const [scores, save] = given as [tf.Tensor, tf.GradSaveFunc];
    const value = tf.logSumExp(scores, 1, true);
    save([scores, value]);
    return {
      value,
      gradFunc: (gradient: tf.Tensor, [saved, total]: tf.Tensor[]) => saved.sub(total).exp().mul(gradient),
    };
  });
  const gradientsOf = tf.valueAndGrads((...tensors) => {
    const own = Object.fromEntries(Object.keys(weights).map((name, i) => [name, tensors[i] as tf.Tensor2D]));
    const states = lstm({ rows: own.table.gather(inputs), counts: new Array(length).fill(batch) }, own, "lstm");
    const right = states.mul(own.output.gather(targets)).sum(1, true);
    return logSumExp(states.matMul(own.output, false, true))
      .sub(right)
      .mean();
  });
  const run = async () => {
    // New tensors, as after an update, so that nothing is kept from the last step.
    const { value, grads } = tf.tidy(() => gradientsOf(Object.values(weights).map((weight) => weight.neg())));
    await Promise.all([value.data(), grads.at(-1)?.data()]);
    tf.dispose([value, grads]);
  };
  report(job, route, await millisecondsOf(run));
  tf.dispose(weights);
}

for (const job of jobs.filter((job) => job.kind !== "decoder")) await timeMatrices(job);
for (const name of BACKENDS) {
  const backend = await useBackend(name).catch((error) => console.error(error.message));
  if (!backend || (backend.device.endsWith("in software") && !values.software)) continue;
  for (const job of jobs.filter((job) => job.kind === "decoder")) await timeDecoder(job, `${name}, ${backend.device}`);
}
if (values.peer) {
  const args = [peerScript("gpu"), JSON.stringify({ jobs, runs: RUNS, threads: threadCount() })];
  const rows: [Job, string, number][] = JSON.parse(
    execFileSync(values.peer, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
  );
  for (const [job, device, milliseconds] of rows) report(job, `PyTorch, ${device}`, milliseconds);
}
