import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { align } from "../src/index.js";

const textOf = (language) =>
  fileURLToPath(new URL(`../../corpus-prep/test/fixtures/terms/digits-and-letters/${language}.txt`, import.meta.url));

test("terms that differ in a number or a letter get their own translations", async () => {
  const right = {
    "type 1 diabetes": "diabète de type 1",
    "type 2 diabetes": "diabète de type 2",
    "vitamin A": "vitamine A",
    "vitamin D": "vitamine D",
    "vitamin B12": "vitamine B12",
    "3D printer": "imprimante 3D",
  };
  const { glossary } = await align({
    source: textOf("en"),
    target: textOf("fr"),
    terms: Object.keys(right),
    prior: "none",
  });
  expect(Object.fromEntries(glossary.map(({ source, translations }) => [source, translations[0].target]))).toEqual(
    right,
  );
});
