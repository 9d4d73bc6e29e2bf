import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { rowOf, setThreads } from "@phrasalign/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainEncode } from "../test/plain-bert.js";
import { folderOf, json, type TinyOptions, tinyModel } from "../test/tiny-model.js";
import { loadSentenceEncoder } from "./index.js";

const WORDS = fc.array(fc.constantFrom("a", "b", "c", "d", "e", "unknown"), { maxLength: 14, size: "max" });

test.each<Partial<TinyOptions>>([
  { type: "bert", pooling: "mean_tokens" },
  { type: "xlm-roberta", pooling: "mean_tokens" },
  { type: "bert", pooling: "cls_token", dense: true },
])("agrees with a plain BERT: %o", async (options) => {
  const model = tinyModel(options);
  const encoder = await loadSentenceEncoder(folderOf(model.files), { precision: "float32" });
  const rounded = await loadSentenceEncoder(folderOf(model.files));
  const cosines: number[] = [];
  expect(encoder.dimensions).toBe(model.dense ? 10 : 24);
  fc.assert(
    fc.property(fc.array(WORDS), (texts) => {
      const vectors = encoder.encode(texts.map((words) => words.join(" ").toUpperCase()));
      const near = rounded.encode(texts.map((words) => words.join(" ")));
      expect(vectors.rows).toBe(texts.length);
      for (const [i, words] of texts.entries()) {
        const errors = plainEncode(model, words).map((x, j) => x - rowOf(vectors, i)[j]);
        expect(Math.hypot(...errors)).toBeLessThan(1e-4);
        cosines.push(rowOf(near, i).reduce((sum, x, j) => sum + x * rowOf(vectors, i)[j], 0));
      }
    }),
    { seed: 1, numRuns: 20 },
  );
  expect(cosines.reduce((sum, cosine) => sum + cosine) / cosines.length).toBeGreaterThan(0.99);
});

test("runs fewer layers, and leaves out the closing token", async () => {
  const model = tinyModel();
  const options = { layers: 1, closingToken: false, precision: "float32" } as const;
  const { data } = (await loadSentenceEncoder(folderOf(model.files), options)).encode(["a b"]);
  expect(Math.hypot(...plainEncode(model, ["a", "b"], options).map((x, j) => x - data[j]))).toBeLessThan(2e-3);
  await expect(loadSentenceEncoder(folderOf(model.files), { layers: 0 })).rejects.toThrow(RangeError);
});

test.each(["mean_tokens", "cls_token"] as const)("a vector does not depend on its batch: %s", async (pooling) => {
  const encoder = await loadSentenceEncoder(folderOf(tinyModel({ pooling, dense: true }).files));
  const TEXTS = fc.array(
    WORDS.map((words) => words.join(" ")),
    { minLength: 1, maxLength: 200, size: "max" },
  );
  fc.assert(
    fc.property(TEXTS, fc.nat(), fc.integer({ min: 1, max: 3 }), (texts, choice, threads) => {
      setThreads(threads);
      const together = encoder.encode(texts);
      setThreads(1);
      expect(rowOf(together, choice % texts.length)).toEqual(encoder.encode([texts[choice % texts.length]]).data);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a large batch in a worker, on three threads, gives the bits of single texts", async () => {
  const folder = folderOf(tinyModel({ dense: true }).files);
  const texts = fc.sample(WORDS, { seed: 1, numRuns: 3000 }).map((words) => words.join(" "));
  const script = `
    import { parentPort, workerData } from "node:worker_threads";
    (await import(workerData.numeric)).setThreads(3);
    const encoder = await (await import(workerData.build)).loadSentenceEncoder(workerData.folder);
    parentPort.postMessage(encoder.encode(workerData.texts));`;
  const [build, numeric] = ["../dist/index.js", "../node_modules/@phrasalign/numeric/dist/index.js"].map(
    (path) => new URL(path, import.meta.url).href,
  );
  const url = new URL(`data:text/javascript,${encodeURIComponent(script)}`);
  const [together] = await once(new Worker(url, { workerData: { build, numeric, folder, texts } }), "message");
  setThreads(1);
  const encoder = await loadSentenceEncoder(folder);
  for (let i = 0; i < texts.length; i += 29) expect(rowOf(together, i)).toEqual(encoder.encode([texts[i]]).data);
});

const { files } = tinyModel();
const weights = files["model.safetensors"];
const config = (change: object): Buffer => json({ ...JSON.parse(files["config.json"].toString()), ...change });

test.each<[string, Buffer | undefined, RegExp]>([
  ["modules.json", undefined, /modules.json: not found/],
  ["modules.json", json([{ type: "Transformer", path: "" }]), /expected Transformer, Pooling/],
  ["modules.json", json([{ type: "Transformer", path: "../other" }]), /0.path/],
  ["config.json", config({ model_type: "t5" }), /config.json: model_type/],
  ["config.json", config({ num_hidden_layers: 3 }), /encoder.layer.2.* is missing/],
  ["config.json", config({ num_attention_heads: 5 }), /head/],
  ["1_Pooling/config.json", json({ pooling_mode_max_tokens: true }), /1_Pooling/],
  ["tokenizer.json", Buffer.from("{"), /tokenizer.json/],
  ["model.safetensors", weights.subarray(0, -4), /bytes found/],
  ["model.safetensors", Buffer.from("version https://git-lfs"), /not a safetensors file/],
  ["model.safetensors", Buffer.alloc(0), /ends early/],
  ["model.safetensors", Buffer.from(weights).fill(255, weights.length - 4), /not all numbers/],
])("refuses a bad %s (%#) in one line", async (name, content, message) => {
  const error = await loadSentenceEncoder(folderOf({ ...files, [name]: content })).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "PRIOR_INVALID", message: expect.stringMatching(message) });
  expect(error.message).not.toContain("\n");
});
