// Times a product, a top-k search and the gradients of an LSTM decoder, on the CPU and on a card, beside PyTorch.
//   bench.js gpu [--peer PYTHON] [--threads N] [--scale X] [--only JOB]... [--software]
// Every job starts and ends in the computer's own memory. --scale multiplies the rows; --software accepts lavapipe.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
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
import { drawWeights, lstm, lstmShapes, uploadWeights } from "@phrasalign/phrase-encoders/neural";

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
const scaled = (rows) => Math.ceil(rows * Number(values.scale));
const RUNS = 5;
const ALL_JOBS = [
  { name: "product", kind: "product", queries: scaled(4000), keys: scaled(4000), columns: 2000 },
  { name: "top-k", kind: "search", queries: scaled(20_000), keys: scaled(20_000), columns: 300, k: 10 },
  { name: "small-decoder", kind: "decoder", batch: scaled(128), length: 16, units: 96, words: 128 },
  { name: "large-decoder", kind: "decoder", batch: scaled(20), length: 25, units: 500, words: 8000 },
];
const jobs = ALL_JOBS.filter(({ name }) => values.only?.includes(name) ?? true);
const random = createRandom(1);

function randomMatrix(rows, columns) {
  const matrix = createMatrix(rows, columns);
  matrix.data.set(matrix.data.map(() => random() - 0.5));
  return matrix;
}

/** The least of several runs, after two seconds of runs that compile what it needs. */
async function millisecondsOf(run) {
  for (const end = performance.now() + 2000; performance.now() < end; ) await run();
  const times = [];
  for (const end = performance.now() + 3000; times.length < RUNS || performance.now() < end; ) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

function report({ name, batch, length }, route, milliseconds) {
  const rate = batch ? `${Math.round((1000 * batch * length) / milliseconds)} tokens/s` : "";
  console.log(`${name.padEnd(15)}${route.padEnd(45)}${milliseconds.toFixed(1).padStart(10)} ms  ${rate}`);
}

async function timeMatrices(job) {
  const [queries, keys] = [job.queries, job.keys].map((rows) => randomMatrix(rows, job.columns));
  const run = () => (job.k ? topK(queries, keys, job.k) : multiply(queries, keys, { transposeB: true }));
  setAccelerator(undefined);
  report(job, "CPU", await millisecondsOf(run));
  const use = useGpuForProducts({ leastSeconds: 0, software: values.software });
  if (use) run();
  const milliseconds = use?.jobs > 0 && (await millisecondsOf(run));
  if (milliseconds && !use.isGivenUp) report(job, "webgpu", milliseconds);
  else console.error(`${job.name} did not run through webgpu.`);
}

async function timeDecoder(job, route) {
  const { batch, length, units, words } = job;
  const shapes = { table: [words, units], output: [words, units], ...lstmShapes("lstm", units, units) };
  const weights = uploadWeights(drawWeights(shapes, random));
  const [inputs, targets] = [0, 1].map(() => Int32Array.from({ length: batch * length }, () => random() * words));
  const logSumExp = tf.customGrad((scores, save) => {
    const value = tf.logSumExp(scores, 1, true);
    save([scores, value]);
    return { value, gradFunc: (gradient, [saved, total]) => saved.sub(total).exp().mul(gradient) };
  });
  const gradientsOf = tf.valueAndGrads((...tensors) => {
    const own = Object.fromEntries(Object.keys(weights).map((name, i) => [name, tensors[i]]));
    const states = tf.concat(lstm(own.table.gather(inputs), length, own, "lstm"));
    const right = states.mul(own.output.gather(targets)).sum(1, true);
    return logSumExp(states.matMul(own.output, false, true))
      .sub(right)
      .mean();
  });
  const run = async () => {
    // New tensors, as after an update, so that nothing is kept from the last step.
    const { value, grads } = tf.tidy(() => gradientsOf(Object.values(weights).map((weight) => weight.neg())));
    await Promise.all([value.data(), grads.at(-1).data()]);
    tf.dispose([value, grads]);
  };
  report(job, route, await millisecondsOf(run));
  tf.dispose(weights);
}

for (const job of jobs.filter(({ kind }) => kind !== "decoder")) await timeMatrices(job);
for (const name of BACKENDS) {
  const backend = await useBackend(name).catch((error) => console.error(error.message));
  if (!backend || (backend.device.endsWith("in software") && !values.software)) continue;
  for (const job of jobs.filter(({ kind }) => kind === "decoder")) await timeDecoder(job, `${name}, ${backend.device}`);
}
if (values.peer) {
  const args = [join(import.meta.dirname, "gpu-peer.py"), JSON.stringify({ jobs, runs: RUNS, threads: threadCount() })];
  const rows = JSON.parse(execFileSync(values.peer, args, { stdio: ["ignore", "pipe", "inherit"] }));
  for (const [job, device, milliseconds] of rows) report(job, `PyTorch, ${device}`, milliseconds);
}
