import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { matrixFrom } from "@phrasalign/numeric";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { lookUpVectors, readVectors, writeVectors } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "vectors-"));
afterAll(() => rmSync(folder, { recursive: true }));
const fixture = (name: string): string => join(import.meta.dirname, "fixtures", name);
const expected = JSON.parse(readFileSync(fixture("expected.json"), "utf8"));
const near = (rows: number[][]) => rows.flat().map((value) => expect.closeTo(value, 6));

function readContent(content: string | Buffer, options = {}) {
  writeFileSync(join(folder, "given"), content);
  return readVectors(join(folder, "given"), options);
}

test.each(["gensim.vec", "gensim.bin.gz", "gensim-headless.txt"])("reads %s as gensim does", async (name) => {
  const file = await readVectors(fixture(name));
  expect(file.warnings).toEqual([]);
  expect([...lookUpVectors(file, expected.words.slice(0, 4)).data]).toEqual(near(expected.gensim.slice(0, 4)));
});

test.each([
  ["fasttext.bin", expected.fasttext],
  ["gensim-fasttext.bin", expected.gensim],
])("gives the vectors of %s for known and unknown words", async (name, rows) => {
  for (const options of [{}, { keep: new Set(expected.words) }]) {
    expect([...lookUpVectors(await readVectors(fixture(name), options), expected.words).data]).toEqual(near(rows));
  }
});

test.each(["out.vec", "out.bin", "out.vec.gz", "out.bin.gz"])("%s comes back exactly", async (name) => {
  const row = fc.array(
    fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    { minLength: 5, maxLength: 5 },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      const written = { words: rows.map((_, id) => (id % 2 ? `${id}` : `é\u00a0${id}`)), vectors: matrixFrom(rows) };
      await writeVectors(join(folder, name), written);
      expect(await readVectors(join(folder, name))).toEqual({ ...written, warnings: [] });
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each(["large.vec", "large.bin.gz"])("%s spans many chunks", async (name) => {
  const words = Array.from({ length: 9000 }, (_, id) => `w${id}`);
  const vectors = matrixFrom(words.map((_, id) => Array.from({ length: 50 }, (_, i) => Math.sin(id * 50 + i))));
  await writeVectors(join(folder, name), { words, vectors });
  const { data } = (await readVectors(join(folder, name))).vectors;
  expect(data.length === vectors.data.length && data.every((value, at) => value === vectors.data[at])).toBe(true);
  expect((await readVectors(join(folder, name), { limit: 2 })).words).toEqual(["w0", "w1"]);
  expect((await readVectors(join(folder, name), { keep: new Set(["w8999", "x"]) })).words).toEqual(["w8999"]);
});

test.each([
  ["a mark and CRLF", "\ufeff2 2\r\na 1 2 \r\n\r\nb\t3e0\t+.4E1", ["a", "b"], 0],
  ["a wrong count", "7 2\na 1 2\nb 3 4\n", ["a", "b"], 1],
  ["wrong dimensions", "2 1\na 1 2\nb 3 4\n", ["a", "b"], 1],
  ["odd words", "\u00a0 1 2\n. . . 3 4\n", ["\u00a0", ". . ."], 0],
  ["a broken character", Buffer.from("2 2\na\xc3 1 2\nb 3 4\n", "latin1"), ["a\ufffd", "b"], 0],
  ["a short first row", "x 9\na 1 2\nb 3 4\n", ["a", "b"], 1],
  ["NaN", "a 1 2\nx 1 nan\nb 3 4\n", ["a", "b"], 1],
  ["a repeated word", "a 1 2\na 9 9\nb 3 4\n", ["a", "b"], 0],
])("rows stay aligned with %s", async (_, content, words, warnings) => {
  const file = await readContent(content);
  expect([file.words, [...file.vectors.data], file.warnings.length]).toEqual([words, [1, 2, 3, 4], warnings]);
});

test.each([
  ["not-vectors", ""],
  ["not-vectors", "a 0,1 0,2\n"],
  ["not-vectors", "Bees swarm in 2020\nThey leave.\nSome return.\n"],
  ["truncated-file", readFileSync(fixture("fasttext.bin")).subarray(0, 900)],
  ["unreadable-file", readFileSync(fixture("gensim.bin.gz")).subarray(0, 90)],
])("refuses a file with %s", async (code, content) => {
  await expect(readContent(content)).rejects.toMatchObject({ code });
});

test("names a path that it cannot use", async () => {
  const path = join(folder, "no", "such.vec");
  await expect(readVectors(path)).rejects.toMatchObject({ code: "unreadable-file" });
  await expect(writeVectors(path, { words: [], vectors: matrixFrom([]) })).rejects.toThrow(path);
});

test("a write that fails leaves the old file, and no other", async () => {
  const own = mkdtempSync(join(folder, "whole-"));
  writeFileSync(join(own, "old.vec"), "old");
  const oneRowShort = { words: ["a", "b"], vectors: matrixFrom([[1, 2]]) };
  await expect(writeVectors(join(own, "old.vec"), oneRowShort)).rejects.toMatchObject({ code: "unwritable-file" });
  expect([readdirSync(own), readFileSync(join(own, "old.vec"), "utf8")]).toEqual([["old.vec"], "old"]);
});
