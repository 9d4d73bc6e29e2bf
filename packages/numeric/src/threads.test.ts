import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { randomMatrix, toSparse, zipfianMatrix } from "../test/reference.js";
import { multiply, pairProducts, setThreads, sparsePairProducts, sparseTopK, threadCount, topK } from "./index.js";
import type { Task } from "./job.js";
import { createMatrix } from "./matrix.js";
import { multiplyTask } from "./multiply.js";
import { runTiles } from "./threads.js";

const BUILD = JSON.stringify(new URL("../dist/index.js", import.meta.url));

/** A script that multiplies on three threads, and leaves the last entry in `last`. */
const PRODUCT = `
  const { createMatrix, multiply, setThreads } = await import(${BUILD});
  setThreads(3);
  const ones = createMatrix(600, 600);
  ones.data.fill(1);
  const last = multiply(ones, ones).data.at(-1);`;

function runScript(script: string, env: NodeJS.ProcessEnv = process.env): string {
  return execFileSync(process.execPath, ["--input-type=module", "-e", script], { env, timeout: 30_000 }).toString();
}

/**
 * Runs a product of two tiles in which the caller only waits for a worker to write something.
 * A result too short for the second tile makes the worker fail part of the way through.
 */
function multiplyOnWorker(resultLength: number): Float32Array {
  const operand = (rows: number) => ({ matrix: randomMatrix(rows, 3, 1), depthMajor: false });
  const { data } = createMatrix(1, resultLength);
  const input = { left: operand(512), right: operand(65), result: { rows: 512, columns: 65, data } };
  const waiting: Task<typeof input> = {
    name: multiplyTask.name,
    prepare: () => () => {
      const deadline = Date.now() + 20_000;
      while (data.every((value) => value === 0) && Date.now() < deadline) {
        Atomics.wait(new Int32Array(data.buffer), 0, 0, 5);
      }
    },
  };
  runTiles(waiting, input, 2, 2);
  return data;
}

test("a worker runs the tiles that the caller does not reach", () => {
  expect(multiplyOnWorker(512 * 65).some((value) => value !== 0)).toBe(true);
});

test("a worker's error reaches the caller, and the worker lives on", () => {
  expect(() => multiplyOnWorker(300 * 65)).toThrow("A worker thread failed in multiply: RangeError");
  expect(multiplyOnWorker(512 * 65).some((value) => value !== 0)).toBe(true);
});

test("results are the same bits on any number of threads", () => {
  const dense = randomMatrix(1100, 70, 1);
  const sparse = toSparse(zipfianMatrix(1100, 300, 2));
  const rowStarts = new Uint32Array(1101).map((_, i) => 400 * i);
  const shortlist = { rowStarts, columnIds: new Uint32Array(440_000).map((_, i) => (7 * i) % 1100) };
  const runAll = (threads: number): Buffer => {
    setThreads(threads);
    const searches = [topK(dense, dense, 9), sparseTopK(sparse, sparse, 9)];
    const arrays = [
      multiply(dense, dense, { transposeB: true }).data,
      pairProducts(dense, dense, shortlist),
      sparsePairProducts(sparse, sparse, shortlist),
      ...searches.flatMap(({ ids, scores }) => [ids, scores]),
    ];
    return Buffer.concat(arrays.map(({ buffer }) => new Uint8Array(buffer)));
  };
  const alone = runAll(1);
  for (const threads of [2, 3, 3]) expect(runAll(threads).equals(alone)).toBe(true);
});

test("the thread count is checked", () => {
  setThreads(2);
  expect(() => setThreads(0)).toThrow("at least 1");
  expect(threadCount()).toBe(2);
});

test("workers do not keep the process alive", () => {
  expect(runScript(`${PRODUCT} console.log(last);`)).toBe("600\n");
});

test("the package works inside another worker", () => {
  const inner = `${PRODUCT} (await import("node:worker_threads")).parentPort.postMessage(last);`;
  const url = JSON.stringify(`data:text/javascript,${encodeURIComponent(inner)}`);
  const outer = `import { Worker } from "node:worker_threads"; new Worker(new URL(${url})).on("message", console.log);`;
  expect(runScript(outer)).toBe("600\n");
});

test("PHRASALIGN_FMA=0 rounds each product before adding it", () => {
  // Unrounded, (1 + 2⁻¹²)² − 1 keeps a last term of 2⁻²⁴.
  const script = `
    const { matrixFrom, multiply } = await import(${BUILD});
    const x = 1 + 2 ** -12;
    console.log(multiply(matrixFrom([[-1, x]]), matrixFrom([[1], [x]])).data[0]);`;
  expect(Number(runScript(script, { ...process.env, PHRASALIGN_FMA: "0" }))).toBe(2 ** -11);
});

test("a killed worker fails its job instead of hanging it, and is replaced", () => {
  // The caller holds its tile until the worker has begun the other, and then kills the worker.
  const script = `
    const workers = [];
    (await import("node:diagnostics_channel")).subscribe("worker_threads", ({ worker }) => workers.push(worker));
    const { createMatrix, multiply, setThreads } = await import(${BUILD});
    const { runTiles } = await import(new URL("threads.js", ${BUILD}));
    const line = (rows) => ({ matrix: createMatrix(rows, 80_000), depthMajor: false });
    const { load, add } = Atomics;
    let control;
    Atomics.add = (array, ...rest) => add((control = array), ...rest);
    const killer = { name: "multiply", prepare: () => () => {
      while (load(control, 0) < 2);
      workers[0].terminate();
    } };
    try {
      runTiles(killer, { left: line(512), right: line(256), result: createMatrix(512, 256) }, 2, 2);
    } catch (error) {
      console.log(error.message);
    }
    setThreads(2);
    multiply(createMatrix(600, 600), createMatrix(600, 600));
    console.log(workers.length);`;
  expect(runScript(script)).toMatch(/^A worker thread died in multiply.*\n2\n$/);
});
