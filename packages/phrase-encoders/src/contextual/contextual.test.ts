import { join } from "node:path";
import { rowOf } from "@phrasalign/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainStates } from "../../test/plain-bert.js";
import { bareFiles, folderOf, SHAPE, tinyModel } from "../../test/tiny-model.js";
import { loadTokenEncoder, readTokenVectors } from "./index.js";

const model = tinyModel();
/** Words as their sub-words, which the tiny tokeniser finds at spaces. */
const SENTENCE = fc.array(fc.array(fc.constantFrom("a", "b", "c", "other"), { maxLength: 2 }), { maxLength: 5 });

test.each([model.files, bareFiles(model)])("sums the layers and averages the sub-words (%#)", async (files) => {
  const encoder = await loadTokenEncoder(folderOf(files));
  fc.assert(
    fc.property(fc.array(SENTENCE), (sentences) => {
      const results = encoder.encode(sentences.map((words) => words.map((pieces) => pieces.join(" "))));
      expect(results.map(({ rows }) => rows)).toEqual(sentences.map(({ length }) => length));
      for (const [i, words] of sentences.entries()) {
        const layers = [1, 2].map((count) => plainStates(model, words.flat(), { layers: count }).slice(1));
        for (const [row, { length }] of words.entries()) {
          const states = layers.flatMap((tokens) => tokens.splice(0, length));
          const errors = rowOf(results[i], row).map((x, j) =>
            states.reduce((rest, state) => rest - state[j] / length, x),
          );
          expect(Math.hypot(...errors)).toBeLessThan(0.02);
        }
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("reads a long sentence in parts, and many sentences in batches", async () => {
  const encoder = await loadTokenEncoder(folderOf(model.files));
  const [head, tail] = [Array(SHAPE.longest - 3).fill("a"), ["b c", "d"]];
  const seen: number[] = [];
  const results = encoder.encode([head, tail, ...Array(300).fill([...head, ...tail])], (done) => seen.push(done));
  expect([...results[301].data]).toEqual([...results[0].data, ...results[1].data]);
  expect(seen.at(-1)).toBe(1);
  expect(encoder.encode([["a ".repeat(99)]])[0].rows).toBe(1);
});

async function read(content: string | Buffer | undefined): Promise<unknown[]> {
  const folder = folderOf({ "tokens.jsonl": content === undefined ? content : Buffer.from(content) });
  const sentences = [];
  for await (const { words, vectors } of readTokenVectors(join(folder, "tokens.jsonl"))) {
    sentences.push([words, vectors.columns, [...vectors.data]]);
  }
  return sentences;
}

const LINE = '{"words": ["é", "b"], "vectors": [[1, 2], [3, 4e0]], "id": 7}';

test("reads token vectors, whatever the line ends and the spelling of accents", async () => {
  const content = `\ufeff${LINE}\r\n\r\n{"words": [], "vectors": []}\n${LINE.normalize("NFD")}`;
  expect(await read(content)).toEqual(Array(2).fill([["é", "b"], 2, [1, 2, 3, 4]]));
});

test.each<[string | Buffer | undefined, string]>([
  [undefined, "tokens.jsonl: the file cannot be read (ENOENT)"],
  ["\n", "tokens.jsonl: no sentence found"],
  [`${LINE}\n${LINE.slice(0, 30)}`, ":2: this line is not JSON"],
  ["null", ':1: "words" is not a list'],
  ['{"words": ["a"]}', ':1: "vectors" is not a list'],
  [Buffer.from(LINE, "latin1"), ":1: a word is not in UTF-8"],
  [LINE.replace(', "b"', ""), ":1: 1 words and 2 vectors"],
  [LINE.replace("4e0", "4e99"), ":1: vector 2 is not a list of finite numbers"],
  [LINE.replace("2]", "null]"), ":1: vector 1 is not a list of finite numbers"],
  [`${LINE}\n{"words": ["a"], "vectors": [[1]]}`, ":2: vector 1 has 1 numbers, and those before it have 2"],
])("refuses bad token vectors (%#)", async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    code: "TOKEN_VECTORS_INVALID",
    message: expect.stringContaining(message),
  });
});
