import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bareFiles, folderOf, json, tinyModel } from "../test/tiny-model.js";
import { loadSentenceEncoder, resolvePretrained } from "./index.js";

const NAME = "someone/tiny";
const COMMIT = "a".repeat(40);
const WEIGHTS = "model.safetensors";
const { files } = tinyModel({ dense: true });

function listing(served: Record<string, Buffer>): object[] {
  return Object.entries(served).map(([path, content]) => ({
    type: "file",
    path,
    size: content.length,
    oid: createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex"),
    lfs: path.endsWith(WEIGHTS) ? { oid: createHash("sha256").update(content).digest("hex") } : undefined,
  }));
}

/** Serves one model as the hub does, to an empty cache. A fault answers instead for the paths that end in its key. */
async function startHub(served: Record<string, Buffer> = files) {
  const requests: string[] = [];
  const faults = new Map<string, (response: ServerResponse) => void>();
  const routes = new Map([
    [`/api/models/${NAME}/revision/main`, json({ id: NAME, sha: COMMIT })],
    [`/api/models/${NAME}/tree/${COMMIT}`, json(listing(served))],
    ...Object.entries(served).map(([path, content]) => [`/${NAME}/resolve/${COMMIT}/${path}`, content] as const),
  ]);
  const server = createServer(({ url = "" }, response) => {
    const [path] = url.split("?");
    requests.push(path);
    const fault = [...faults].find(([end]) => path.endsWith(end));
    if (fault) fault[1](response);
    else response.writeHead(routes.has(path) ? 200 : 404).end(routes.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cache = folderOf({});
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  vi.stubEnv("HF_HUB_CACHE", cache);
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "2");
  for (const name of ["HF_HUB_OFFLINE", "HF_TOKEN"]) vi.stubEnv(name, undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return { requests, faults, blobs: join(cache, "models--someone--tiny", "blobs") };
}

test("downloads once, with progress, and then needs no network", async () => {
  const { requests } = await startHub({ ...files, "pytorch_model.bin": Buffer.from("unused") });
  const seen: number[] = [];
  const first = await resolvePretrained(NAME, { onProgress: (done) => seen.push(done) });
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
  expect(requests.join()).not.toContain(".bin");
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

test.each<[string, (response: ServerResponse) => void]>([
  ["breaks", (response) => response.write(files[WEIGHTS].subarray(0, 999), () => response.destroy())],
  ["stands still", (response) => response.write(files[WEIGHTS].subarray(0, 999))],
  ["brings other bytes", (response) => response.end(Buffer.from(files[WEIGHTS]).reverse())],
  ["is refused", (response) => response.writeHead(403).end()],
])("a download that %s leaves nothing that is taken for whole", async (_, fault) => {
  const { faults, blobs } = await startHub();
  faults.set(WEIGHTS, fault);
  await expect(resolvePretrained(NAME)).rejects.toMatchObject({ code: "PRIOR_UNAVAILABLE" });
  expect(readdirSync(blobs)).toEqual([]);
  faults.clear();
  const abandoned = join(blobs, "killed.phrasalign.incomplete");
  writeFileSync(abandoned, "half");
  utimesSync(abandoned, 0, 0);
  expect((await resolvePretrained(NAME)).fingerprint).toBe((await resolvePretrained(folderOf(files))).fingerprint);
  expect(readdirSync(blobs)).toEqual([]);
});

test("says why a model cannot be had", async () => {
  const { requests, faults } = await startHub();
  const unavailable = (reason: string) => ({ code: "PRIOR_UNAVAILABLE", message: expect.stringContaining(reason) });
  await expect(resolvePretrained("someone/other")).rejects.toMatchObject(unavailable("404"));
  faults.set("main", () => {});
  await expect(resolvePretrained(NAME)).rejects.toMatchObject(unavailable("timeout"));
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  await expect(resolvePretrained(NAME)).rejects.toMatchObject(unavailable("HF_HUB_OFFLINE"));
  expect(requests).toHaveLength(2);
});

test("refuses a model of another kind before it fetches the weights", async () => {
  const { requests } = await startHub({ ...files, "config.json": json({ model_type: "t5" }) });
  await expect(resolvePretrained(NAME)).rejects.toMatchObject({ code: "PRIOR_INVALID" });
  expect(requests.join()).not.toContain(WEIGHTS);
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
