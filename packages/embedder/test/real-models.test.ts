import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { type Matrix, rowOf } from "@phrasalign/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_PRIOR, loadSentenceEncoder, openEmbedder, resolvePretrained } from "../src/index.js";
import { describeModel } from "../src/model/model-folder.js";
import { loadTokeniser } from "../src/tokens/tokeniser.js";

/** The first entries of `SentenceTransformer(MODEL).encode(text, normalize_embeddings=True)`: MiniLM, version 5.3.0. */
const SMALL: [string, number[]][] = [
  ["wind turbine", [-0.0274, 0.0309, -0.0405, 0.0103, 0.0764, 0.0049]],
  ["éolienne", [0.0388, 0.0564, -0.0153, 0.0119, -0.0326, -0.0582]],
  ["Nabenhöhe", [0.0318, 0.064, -0.0383, 0.0142, -0.0333, -0.0543]],
  ["风力发电机", [-0.0492, 0.0668, -0.0334, 0.0285, 0.0558, -0.0311]],
  ["l'énergie d’éole", [-0.0537, 0.0749, -0.0172, 0.1342, 0.0301, -0.0522]],
  ["", [0.0557, 0.0201, 0.0058, -0.0074, 0.0028, -0.0207]],
  ["CO₂ ½ ﬁn …", [-0.0512, 0.0393, 0.0484, 0.0713, 0.0172, -0.0674]],
  ["数据透视表（１）", [-0.0791, 0.0282, -0.0759, -0.0274, 0.0392, -0.0029]],
  ["word ".repeat(400), [-0.0027, -0.0142, 0.0554, 0.0239, -0.0964, -0.0313]],
];

/** The same for LaBSE, version 6.3.0. */
const LABSE: [string, number[]][] = [
  ["wind turbine", [0.0266, -0.0127, -0.0411, 0.0194, 0.0056, 0.0392]],
  ["éolienne", [0.0325, 0.0212, -0.019, -0.0143, 0.032, 0.0142]],
  ["Nabenhöhe", [-0.0237, 0.0477, -0.0299, -0.0139, -0.0105, 0.0286]],
  ["风力发电机", [0.0188, -0.0402, -0.0782, 0.0587, -0.0593, 0.0069]],
  ["l'énergie d’éole", [0.0052, -0.0396, -0.0321, -0.0384, 0.0013, 0.0197]],
  ["", [-0.0714, 0.0368, -0.0001, -0.0308, -0.0136, -0.0125]],
];

const MODELS = [{ name: "small", dimensions: 384, expected: SMALL }];
if (process.env.PHRASALIGN_LARGE_MODEL || openEmbedder(DEFAULT_PRIOR)) {
  MODELS.push({ name: DEFAULT_PRIOR, dimensions: 768, expected: LABSE });
}

const cosine = (a: Matrix, b: Matrix, row: number) =>
  rowOf(a, row).reduce((sum, x, j) => sum + x * rowOf(b, row)[j], 0);

test.each(MODELS)(
  "$name gives the vectors of sentence-transformers, and nearly so in 8 bits",
  { timeout: 900_000 },
  async ({ name, dimensions, expected }) => {
    const { folder } = await resolvePretrained(name);
    const texts = expected.map(([text]) => text);
    const exact = (await loadSentenceEncoder(folder, { precision: "float32" })).encode(texts);
    const encoder = await loadSentenceEncoder(folder, { precision: "int8" });
    const rounded = encoder.encode([...texts, ...Array(99).fill(texts[0])]);
    expect(encoder.dimensions).toBe(dimensions);
    for (const [i, [text, entries]] of expected.entries()) {
      for (const [j, entry] of entries.entries()) expect(rowOf(exact, i)[j], text).toBeCloseTo(entry, 3);
      expect(cosine(exact, rounded, i), text).toBeGreaterThan(0.98);
      expect(rowOf(rounded, i)).toEqual(encoder.encode([text]).data);
    }
  },
);

test.each(MODELS)(
  "the packed vocabulary of $name splits as the library's own",
  { timeout: 900_000 },
  async ({ name }) => {
    const { folder, fingerprint } = await resolvePretrained(name);
    const { split } = loadTokeniser(describeModel(folder), fingerprint);
    const library = new Tokenizer(JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8")), {});
    const known = fc.constantFrom(...SMALL.map(([text]) => text.slice(0, 20)), " ", "<mask>", "[SEP]", "constructor");
    const pieces = fc.array(fc.oneof(known, fc.string(), fc.string({ unit: "grapheme" })), { maxLength: 6 });
    fc.assert(
      fc.property(pieces, (parts) => {
        expect(split(parts.join(""))).toEqual(library.encode(parts.join("").trim()).ids.slice(1, -1));
      }),
      { seed: 1, numRuns: 500 },
    );
  },
);
