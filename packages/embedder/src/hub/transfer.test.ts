import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMIT, type Fault, files, NAME, startHub, WEIGHTS } from "../../test/local-hub.js";
import { resolvePretrained } from "../index.js";

const weights = files[WEIGHTS];
/** The end of the path of the transformer's weights, and not of the dense layer's. */
const MAIN_WEIGHTS = `${COMMIT}/${WEIGHTS}`;
const STEP = 999;

/** Sends the next bytes that are asked for, and once they have had time to arrive, does `then`. */
function sendSome(then: Fault): Fault {
  return (response, serve) => {
    const start = Number(/\d+/.exec(response.req.headers.range ?? "0"));
    response.writeHead(start > 0 ? 206 : 200).write(weights.subarray(start, start + STEP));
    setTimeout(() => then(response, serve), 100);
  };
}

async function expectWhole(): Promise<void> {
  const seen: number[] = [];
  const { folder } = await resolvePretrained(NAME, { onProgress: (done) => seen.push(done) });
  expect(readFileSync(join(folder, WEIGHTS)).equals(weights)).toBe(true);
  expect(seen.at(-1)).toBe(1);
}

test.each<[string, number, Fault]>([
  ["breaks, more often than it is tried without progress", 8, (response) => response.destroy()],
  ["ends early", 1, (response) => response.end()],
  ["stands still", 1, () => {}],
])("a transfer goes on from where it %s", async (_, times, fault) => {
  const { faults, requests, blobs } = await startHub();
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "2");
  let left = times;
  faults.set(MAIN_WEIGHTS, (response, serve) => (left-- > 0 ? sendSome(fault)(response, serve) : serve()));
  await expectWhole();
  expect(requests.findLast(({ path }) => path.endsWith(MAIN_WEIGHTS))?.range).toBe(`bytes=${times * STEP}-`);
  expect(readdirSync(blobs)).toEqual([]);
});

test.each<[string, Fault]>([
  ["knows ranges", (_, serve) => serve()],
  ["sends the whole file regardless", (response) => response.end(weights)],
])("the next run goes on with what a failed one left, where the server %s", async (_, fault) => {
  const { faults, requests } = await startHub();
  faults.set(
    MAIN_WEIGHTS,
    sendSome((response) => {
      faults.set(MAIN_WEIGHTS, (next) => next.writeHead(403).end());
      response.destroy();
    }),
  );
  await expect(resolvePretrained(NAME)).rejects.toThrow("403");
  faults.set(MAIN_WEIGHTS, fault);
  requests.length = 0;
  await expectWhole();
  expect(requests.filter(({ path }) => path.endsWith(MAIN_WEIGHTS))).toMatchObject([{ range: `bytes=${STEP}-` }]);
});

test("a damaged partial file is started afresh, and an abandoned one is removed", async () => {
  const { blobs } = await startHub();
  mkdirSync(blobs, { recursive: true });
  for (const name of [createHash("sha256").update(weights).digest("hex"), "old"])
    writeFileSync(join(blobs, `${name}.phrasalign.incomplete`), "half");
  utimesSync(join(blobs, "old.phrasalign.incomplete"), 0, 0);
  await expectWhole();
  expect(readdirSync(blobs)).toEqual([]);
});

test.each([
  ["other bytes", Buffer.from(weights).reverse()],
  ["too many bytes", Buffer.concat([weights, weights])],
])("a transfer that brings %s leaves nothing that is taken for whole", async (_, content) => {
  const { faults, blobs } = await startHub();
  faults.set(MAIN_WEIGHTS, (response) => response.end(content));
  await expect(resolvePretrained(NAME)).rejects.toThrow("did not arrive as the hub lists it");
  expect(readdirSync(blobs)).toEqual([]);
  faults.clear();
  await expectWhole();
});
