import { rowOf } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { DEFAULT_PRIOR, loadSentenceEncoder, resolvePretrained } from "../src/index.js";

/** The first entries of `SentenceTransformer(DEFAULT_PRIOR).encode(text, normalize_embeddings=True)`, version 5.3.0. */
const EXPECTED: [string, number[]][] = [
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

test("the default model gives the vectors of sentence-transformers", { timeout: 900_000 }, async () => {
  const encoder = await loadSentenceEncoder((await resolvePretrained(DEFAULT_PRIOR)).folder);
  const vectors = encoder.encode(EXPECTED.map(([text]) => text));
  expect(encoder.dimensions).toBe(384);
  for (const [i, [text, entries]] of EXPECTED.entries()) {
    for (const [j, entry] of entries.entries()) expect(rowOf(vectors, i)[j], text).toBeCloseTo(entry, 3);
  }
});
