import { execFileSync } from "node:child_process";
import { createMatrix, createRandom, type Matrix, multiply, setAccelerator, topK } from "@phrasalign/numeric";
import { describe, expect, test } from "vitest";
import { folderOf } from "../../test/folder-of.js";
import { openDevice } from "./gpu/device.js";
import { type BackendName, tf, useBackend, useGpuForProducts } from "./index.js";

/** Set by `.ci/backends`, which installs them. */
const INSTALLED = process.env.PHRASALIGN_TEST_BACKENDS?.split(",") ?? [];
const build = (entry: string): string => JSON.stringify(new URL(`../../dist/${entry}`, import.meta.url));

function run(script: string, env: NodeJS.ProcessEnv = {}): string {
  const options = { env: { ...process.env, ...env }, timeout: 60_000 };
  return execFileSync(process.execPath, ["--input-type=module", "-e", script], options).toString();
}

function randomMatrix(rows: number, columns: number): Matrix {
  const [matrix, random] = [createMatrix(rows, columns), createRandom(rows)];
  matrix.data.set(matrix.data.map(() => random() - 0.5));
  return matrix;
}

const TRY_EACH = `
  const { useBackend } = await import(${build("backends/index.js")});
  for (const name of ["tensorflow", "webgpu", undefined]) {
    console.log(await useBackend(name).then((backend) => backend.name, (error) => error.code + " " + error.message));
  }`;

test("the main entry loads no TensorFlow.js", () => {
  const script = `(await import(${build("index.js")})).useGpuForProducts(); console.log(typeof _tfengine);`;
  expect(run(script)).toBe("undefined\n");
});

test("an unknown or absent back end is refused with the remedy, and the default goes on", async () => {
  await expect(useBackend("cuda" as BackendName)).rejects.toMatchObject({ code: "BACKEND_UNAVAILABLE" });
  expect(run(TRY_EACH, { NODE_PATH: "" })).toMatch(
    /^(BACKEND_UNAVAILABLE .* not installed.*npm install.*\n){2}simd\n$/,
  );
});

test("so is a broken one", () => {
  const names = ["webgpu", "@tensorflow/tfjs-backend-webgpu", "@tensorflow/tfjs-node-gpu"];
  const code = Buffer.from('throw new Error("no library.\\nMore lines")');
  const NODE_PATH = folderOf(Object.fromEntries(names.map((name) => [`${name}/index.js`, code])));
  expect(run(TRY_EACH, { NODE_PATH })).toMatch(
    /^(BACKEND_UNAVAILABLE .* start \(no library\)\. Install.*\n){2}simd\n$/,
  );
});

test("a split into one part has a gradient", async () => {
  await useBackend("simd");
  expect(
    tf
      .grad((x) => tf.split(x, 1)[0].square())(tf.tensor([1, 2]))
      .arraySync(),
  ).toEqual([2, 4]);
});

describe.skipIf(INSTALLED.length === 0)("on the CPU builds of .ci/backends", () => {
  test("both load by name, and neither is the default", () => {
    expect(run(TRY_EACH)).toBe("tensorflow\nwebgpu\nsimd\n");
  });

  test("products and top-k agree with the CPU's", () => {
    const [queries, keys, square] = [randomMatrix(150, 33), randomMatrix(5003, 33), randomMatrix(150, 150)];
    const bias = randomMatrix(5003, 1).data.map((x, i) => (i % 7 ? x / 10 : -Infinity));
    const compute = () => ({
      search: topK(queries, keys, 10, { bias }),
      products: [
        multiply(square, queries),
        multiply(queries, keys, { transposeB: true }),
        multiply(queries, square, { transposeA: true }),
      ],
    });
    const expected = compute();
    const use = useGpuForProducts({ leastSeconds: 0, software: true });
    const found = compute();
    setAccelerator(undefined);
    expect(use).toEqual({ jobs: 4, isGivenUp: false });
    expect(found.search).toEqual(expected.search);
    for (const [i, { data }] of expected.products.entries()) {
      expect(data.findIndex((x, j) => !(Math.abs(x - found.products[i].data[j]) < 1e-5))).toBe(-1);
    }
  });

  test("the device's own shortlist is right, so the CPU need not search again", async () => {
    const [queries, keys] = [randomMatrix(150, 33), randomMatrix(5003, 33)];
    const { k, ids, scores } = topK(queries, keys, 18);
    const result = { k, ids: new Int32Array(ids.length), scores: new Float32Array(ids.length) };
    await (await openDevice()).shortlist({ queries, keys, bias: undefined, result });
    expect(scores.findIndex((x, i) => !(Math.abs(x - result.scores[i]) < 1e-5))).toBe(-1);
    expect(result.ids.toSorted()).toEqual(ids.toSorted());
  });

  test.each([
    [false, { jobs: 0, isGivenUp: true }],
    [true, { jobs: 1, isGivenUp: false }],
  ])("lavapipe does products only if asked (%s), and lets the process end", (software, use) => {
    const script = `
      const { createMatrix, multiply } = await import("@phrasalign/numeric");
      const use = (await import(${build("index.js")})).useGpuForProducts({ leastSeconds: 0, software: ${software} });
      multiply(createMatrix(99, 99), createMatrix(99, 99));
      console.log(JSON.stringify(use));`;
    expect(JSON.parse(run(script))).toEqual(use);
  });
});
