import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import { expect, test, vi } from "vitest";
import { folderOf, tinyModel } from "../../test/tiny-model.js";
import { openEmbedder } from "../index.js";
import * as client from "./client.js";

vi.mock("./client.js", { spy: true });

const { files } = tinyModel({ dense: true });
const TEXTS = ["a b", "c d e"];
const opening = (folder: string): string => `
  const { openEmbedder } = await import("${new URL("../../dist/index.js", import.meta.url)}");
  const embedder = openEmbedder(${JSON.stringify(folder)});`;

test("processes that build one graph at once agree, and end by themselves", async () => {
  const [folder, assets] = [folderOf(files), folderOf({})];
  const script = `${opening(folder)} console.log(embedder.encode(${JSON.stringify(TEXTS)}).data.join());`;
  const options = { env: { ...process.env, HF_ASSETS_CACHE: assets } };
  const runs = [1, 2, 3].map(() =>
    promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], options),
  );
  const expected = { stdout: `${openEmbedder(folder)?.encode(TEXTS).data.join()}\n`, stderr: "" };
  expect(await Promise.all(runs)).toEqual(Array(3).fill(expected));
  expect(readdirSync(join(assets, "phrasalign"))).toHaveLength(2);
});

test("a worker may be terminated while it encodes", async () => {
  const folder = folderOf(files);
  const script = `${opening(folder)}
    const { parentPort } = await import("node:worker_threads");
    for (;;) embedder.encode(Array(9000).fill("a b c d"), (done) => done < 1 && parentPort.postMessage(done));`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
  await once(worker, "message");
  expect(await worker.terminate()).toBe(1);
  expect(openEmbedder(folder)?.encode(TEXTS).rows).toBe(2);
});

test("the weights for a processor without VNNI give the same bits", () => {
  const folder = folderOf(files);
  vi.mocked(client.runGraph).mockClear();
  const usual = openEmbedder(folder)?.encode(TEXTS);
  vi.mocked(client.probeRuntime).mockReturnValueOnce({ hasCard: false, saturates: true });
  expect(openEmbedder(folder)?.encode(TEXTS)).toEqual(usual);
  const graphs = vi.mocked(client.runGraph).mock.calls.map(([{ graph }]) => graph);
  expect(new Set(graphs).size).toBe(client.probeRuntime().saturates ? 1 : 2);
});

test("the processor takes over from a card that fails", () => {
  const folder = folderOf(files);
  const expected = openEmbedder(folder, { precision: "float32" })?.encode(TEXTS);
  vi.mocked(client.probeRuntime).mockReturnValueOnce({ hasCard: true, saturates: false });
  expect(openEmbedder(folder)?.encode(TEXTS)).toEqual(expected);
});
