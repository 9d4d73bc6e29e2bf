import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLanguage, uninflect } from "../src/index.js";

const LATIN = "aáeéiíoyýnck";

test.each([
  ...["en", "fr", "es", "de", "it", "pt", "nl", "sv", "pl", "cs", "tr"].map((code) => [code, LATIN]),
  ["ru", "аеиояыйькн"],
])("taking endings off comes to an end in %s, even if every word exists", (code, letters) => {
  const words = fc.string({ unit: fc.constantFrom(...letters), minLength: 4, maxLength: 8 });
  const comesToAWord = (word) => {
    expect(uninflect(word, loadLanguage(code), (other) => other.length < 12)).not.toBe("");
  };
  fc.assert(fc.property(words, comesToAWord), { seed: 1, numRuns: 300, examples: [["ustawienia"]] });
});
