import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { temporaryFolder } from "../test/temporary-folder.js";
import { ContentFolder } from "./index.js";

const value = { words: new Map([["bee", 1]]), vectors: new Float32Array(3e6).fill(0.5), names: ["a", "b"] };

test("writers of one value leave one file, which gives the value back", async () => {
  const root = temporaryFolder();
  const folder = new ContentFolder(root);
  const names = await Promise.all([folder.put(value), folder.put(value), folder.put(value)]);
  expect(readdirSync(root)).toEqual([...new Set(names)]);
  const { vectors, ...rest } = await folder.get(names[0]);
  expect([rest, vectors.length, vectors.at(-1)]).toEqual([{ words: value.words, names: value.names }, 3e6, 0.5]);
});

test("refuses a damaged file, a missing one, and a name that is a path", async () => {
  const root = temporaryFolder();
  const folder = new ContentFolder(root);
  const name = await folder.put("honey");
  writeFileSync(join(root, name), readFileSync(join(root, name)).reverse());
  await expect(folder.get(name)).rejects.toThrow("is damaged");
  await expect(folder.get("0".repeat(64))).rejects.toThrow("no such file");
  expect(() => folder.pathOf(`${name}/../x`)).toThrow("is no name");
});

test("a folder that is removed under its writers stays away", async () => {
  const shared = temporaryFolder();
  const documents = temporaryFolder();
  writeFileSync(join(documents, "a.txt"), "honey");
  for (let round = 0; round < 30; round++) {
    mkdirSync(join(shared, "run"));
    const folder = new ContentFolder(join(shared, "run"));
    const writes = Array.from({ length: 60 }, (_, at) => (at % 3 ? folder.put(at) : folder.putCopy(documents)));
    const settled = Promise.allSettled(writes);
    for (let turn = 0; turn < round % 10; turn++) await setImmediate();
    folder.remove();
    await settled;
    expect(readdirSync(shared)).toEqual([]);
  }
});
