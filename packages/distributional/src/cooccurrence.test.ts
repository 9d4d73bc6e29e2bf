import fc from "fast-check";
import { expect, test } from "vitest";
import { dense } from "../test/small-texts.js";
import { associate, contextTotals, countCooccurrences, pmi } from "./index.js";

const textOf = (sentences, vocabularySize) => ({
  tokens: Uint32Array.from(sentences.flat()),
  sentenceStarts: Uint32Array.from([...sentences, []], (_, at) => sentences.slice(0, at).flat().length),
  vocabularySize,
});

test("counts equal those of a plain double loop", () => {
  const sentences = fc.array(fc.array(fc.nat(4), { maxLength: 9 }), { maxLength: 6 });
  fc.assert(
    fc.property(sentences, fc.integer({ min: 1, max: 4 }), (sentences, window) => {
      const expected = Array.from({ length: 5 }, () => new Array(5).fill(0));
      for (const words of sentences) {
        for (const [i, a] of words.entries()) {
          for (const [j, b] of words.entries()) if (a !== b && Math.abs(i - j) <= window) expected[a][b]++;
        }
      }
      expect(dense(countCooccurrences(textOf(sentences, 5), { window }))).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test("a context two words away counts 2^-decay", () => {
  expect(dense(countCooccurrences(textOf([[0, 1, 2]], 3), { window: 2, decay: 1 }))[0]).toEqual([0, 1, 0.5]);
});

test("PMI of a pair that makes up one of four contexts", () => {
  const vectors = dense(
    associate(
      countCooccurrences(
        textOf(
          [
            [0, 1],
            [2, 3],
          ],
          4,
        ),
        { window: 1 },
      ),
      pmi,
    ),
  );
  expect(vectors[0][1]).toBeCloseTo(Math.log(4));
  expect(vectors[0][2]).toBe(0);
});

test("a range of words, with the totals of all, gets the rows that it has in the whole", () => {
  const sentences = fc.array(fc.array(fc.nat(4), { maxLength: 9 }), { maxLength: 6 });
  fc.assert(
    fc.property(sentences, fc.nat(4), (sentences, from) => {
      const [text, options] = [textOf(sentences, 5), { window: 2, decay: 1 }];
      const part = countCooccurrences(text, { ...options, from, rows: Math.min(2, 5 - from) });
      const whole = dense(associate(countCooccurrences(text, options), pmi));
      expect(dense(associate(part, pmi, Infinity, contextTotals(text, options)))).toEqual(whole.slice(from, from + 2));
    }),
    { seed: 9 },
  );
});
