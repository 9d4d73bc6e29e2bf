import { rowOf } from "@phrasalign/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainStates } from "../test/plain-bert.js";
import { bareFiles, folderOf, SHAPE, tinyModel } from "../test/tiny-model.js";
import { loadTokenEncoder } from "./index.js";

const model = tinyModel();
/** Words as their sub-words, which the tiny tokeniser finds at spaces. */
const SENTENCE = fc.array(fc.array(fc.constantFrom("a", "b", "c", "other"), { maxLength: 2 }), { maxLength: 5 });

test.each([model.files, bareFiles(model)])("sums the layers and averages the sub-words (%#)", async (files) => {
  const encoder = await loadTokenEncoder(folderOf(files), { precision: "float32" });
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
          expect(Math.hypot(...errors)).toBeLessThan(1e-3);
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
