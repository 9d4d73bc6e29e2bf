import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { align } from "../src/index.js";

const textOf = (language, folder = "digits-and-letters") =>
  fileURLToPath(new URL(`../../corpus-prep/test/fixtures/terms/${folder}/${language}.txt`, import.meta.url));

test("terms that differ in a number or a letter get their own translations", async () => {
  const right = {
    "type 1 diabetes": "diabète de type 1",
    "type 2 diabetes": "diabète de type 2",
    "vitamin A": "vitamine A",
    "vitamin D": "vitamine D",
    "vitamin B12": "vitamine B12",
    "hepatitis B": "hépatite B",
    "hepatitis C": "hépatite C",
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

test("a term is not answered by its opposite", { timeout: 600_000 }, async () => {
  const { glossary } = await align({
    source: textOf("en", "prepositions"),
    target: textOf("fr", "prepositions"),
    sourceLanguage: "en",
    targetLanguage: "fr",
    terms: ["wireless network", "brushless motor", "brushed motor"],
    prior: "small",
  });
  expect(glossary.map(({ translations }) => translations[0].target)).toEqual([
    "réseau sans fil",
    "moteur sans balais",
    "moteur à balais",
  ]);
});
