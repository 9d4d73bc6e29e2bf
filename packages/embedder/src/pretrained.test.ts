import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { files, NAME, startHub, WEIGHTS } from "../test/local-hub.js";
import { bareFiles, folderOf, json, tinyModel } from "../test/tiny-model.js";
import { PINS } from "./hub/pins.js";
import { DEFAULT_PRIOR, loadSentenceEncoder, resolvePretrained } from "./index.js";

test("downloads once, with progress, and then needs no network", async () => {
  const { requests } = await startHub({ ...files, "pytorch_model.bin": Buffer.from("unused") });
  const seen: number[] = [];
  const first = await resolvePretrained(NAME, {
    onProgress: (done) => seen.push(done),
    onDownload: (bytes) => seen.push(bytes),
  });
  const large = ["tokenizer.json", WEIGHTS, `2_Dense/${WEIGHTS}`];
  expect(seen.shift()).toBe(large.reduce((sum, file) => sum + files[file].length, 0));
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
  expect(JSON.stringify(requests)).not.toContain(".bin");
  expect((await loadSentenceEncoder(first.folder)).dimensions).toBe(10);
  requests.length = 0;
  expect(await resolvePretrained(NAME)).toEqual(first);
  expect(requests).toEqual([]);
});

test("a model without the modules of sentence-transformers is downloaded once too", async () => {
  const { requests } = await startHub(bareFiles(tinyModel()));
  const first = await resolvePretrained(NAME);
  expect((await loadSentenceEncoder(first.folder)).dimensions).toBe(24);
  requests.length = 0;
  expect(await resolvePretrained(NAME)).toEqual(first);
  expect(requests).toEqual([]);
});

test("two downloads at once agree, and a lost file is fetched again", async () => {
  await startHub();
  const [first, second] = await Promise.all([resolvePretrained(NAME), resolvePretrained(NAME)]);
  expect(second).toEqual(first);
  rmSync(join(first.folder, WEIGHTS));
  expect(await resolvePretrained(NAME)).toEqual(first);
});

/** Flips a bit, and keeps the file's length and its time of change. */
function damage(path: string): void {
  const { atime, mtime } = statSync(path);
  const bytes = readFileSync(path);
  bytes[bytes.length - 9] ^= 1;
  writeFileSync(path, bytes);
  utimesSync(path, atime, mtime);
}

test("weights that are damaged on disk are never used, and are fetched again", async () => {
  const { requests } = await startHub();
  const { folder } = await resolvePretrained(NAME);
  damage(join(folder, WEIGHTS));
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  await expect(resolvePretrained(NAME)).rejects.toThrow(`${WEIGHTS} is damaged`);
  vi.stubEnv("HF_HUB_OFFLINE", undefined);
  requests.length = 0;
  await resolvePretrained(NAME);
  expect(readFileSync(join(folder, WEIGHTS)).equals(files[WEIGHTS])).toBe(true);
  expect(requests.filter(({ path }) => path.includes("/resolve/"))).toHaveLength(1);
});

test.skipIf(process.platform === "win32")(
  "a copy that Hugging Face's tools fetched is checked against the name of its blob",
  async () => {
    const { storage, blobs } = await startHub();
    const { folder } = await resolvePretrained(NAME);
    const blob = join(blobs, createHash("sha256").update(files[WEIGHTS]).digest("hex"));
    for (const path of [join(storage, ".phrasalign"), join(folder, WEIGHTS)]) rmSync(path, { recursive: true });
    writeFileSync(blob, files[WEIGHTS]);
    symlinkSync(blob, join(folder, WEIGHTS));
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    expect((await resolvePretrained(NAME)).folder).toBe(folder);
    damage(blob);
    await expect(resolvePretrained(NAME)).rejects.toThrow(`${WEIGHTS} is damaged`);
  },
);

test.each([...new Set([DEFAULT_PRIOR, ...PINS.keys()])])("%s is its pinned commit and no other", async (name) => {
  const { requests, storage } = await startHub();
  const revision = PINS.get(name)?.revision ?? "";
  const snapshot = join(storage, "..", `models--${name.replace("/", "--")}`, "snapshots", revision);
  mkdirSync(snapshot, { recursive: true });
  writeFileSync(join(snapshot, "modules.json"), files["modules.json"]);
  await expect(resolvePretrained(name)).rejects.toThrow(/modules.json is damaged.*404/);
  expect(requests).toMatchObject([{ path: `/api/models/${name}/tree/${revision}` }]);
});

test("the prompt that a model asks for is downloaded, goes before each text, and changes the fingerprint", async () => {
  const settings = json({ prompts: { query: "e ", document: "d " }, default_prompt_name: "query" });
  const prompted = { ...files, "config_sentence_transformers.json": settings };
  await startHub(prompted);
  const models = [await resolvePretrained(NAME), await resolvePretrained(folderOf(files))];
  const [asking, plain] = await Promise.all(models.map(({ folder }) => loadSentenceEncoder(folder)));
  expect(asking.encode(["a b"])).toEqual(plain.encode(["e a b"]));
  expect(models[0].fingerprint).not.toBe(models[1].fingerprint);
  const excluding = { ...prompted, "1_Pooling/config.json": json({ pooling_mode: "mean", include_prompt: false }) };
  await expect(resolvePretrained(folderOf(excluding))).rejects.toThrow("leaves out the prompt");
});

test.each([
  ["mean", "mean_tokens"],
  ["cls", "cls_token"],
  [["cls"], "cls_token"],
] as const)(
  "reads pooling_mode %j and the length limit as sentence-transformers 5.4 saves them",
  async (mode, pooling) => {
    const before = tinyModel({ pooling }).files;
    const since = {
      ...before,
      "1_Pooling/config.json": json({ embedding_dimension: 24, pooling_mode: mode, include_prompt: true }),
      "sentence_bert_config.json": json({ transformer_task: "feature-extraction" }),
      "tokenizer_config.json": json({ model_max_length: 12 }),
    };
    const [older, newer] = await Promise.all([before, since].map((model) => loadSentenceEncoder(folderOf(model))));
    const texts = ["a b", "c d e ".repeat(9)];
    expect(newer.encode(texts)).toEqual(older.encode(texts));
  },
);

test.each([["max"], [["mean", "cls"]]])("refuses pooling_mode %j", async (mode) => {
  const folder = folderOf({ ...files, "1_Pooling/config.json": json({ pooling_mode: mode }) });
  await expect(resolvePretrained(folder)).rejects.toThrow("pooling_mode is not supported");
});

test("refuses a model of another kind before it fetches the weights", async () => {
  const { requests } = await startHub({ ...files, "config.json": json({ model_type: "t5" }) });
  await expect(resolvePretrained(NAME)).rejects.toMatchObject({ code: "PRIOR_INVALID" });
  expect(JSON.stringify(requests)).not.toContain(WEIGHTS);
});

test("other weights have another fingerprint", async () => {
  const [first, second] = await Promise.all(
    [1, 2].map((seed) => resolvePretrained(folderOf(tinyModel({ seed }).files))),
  );
  expect(first.fingerprint).not.toBe(second.fingerprint);
});

test("refuses a folder that is absent, empty or damaged", async () => {
  const cut = folderOf({ ...files, [WEIGHTS]: files[WEIGHTS].subarray(0, -1) });
  for (const folder of [join(cut, "absent"), folderOf({}), cut, folderOf({ ...files, "tokenizer.json": undefined })]) {
    await expect(resolvePretrained(folder)).rejects.toMatchObject({ code: "PRIOR_INVALID" });
  }
});
