import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadLanguage } from "@phrasalign/languages";
import { splitSentences } from "@phrasalign/languages/analysis";
import fc from "fast-check";
import { expect, test } from "vitest";
import { detectLanguage, extractCandidates, listDocuments, prepareCorpus, termKey } from "../src/index.js";

function documentsOf(...contents) {
  const folder = mkdtempSync(join(tmpdir(), "corpus-"));
  for (const [at, content] of contents.entries()) writeFileSync(join(folder, `${at}.txt`), content);
  return listDocuments(folder);
}
const termsOf = async (language, ...contents) =>
  new Map(
    extractCandidates(await prepareCorpus(await documentsOf(...contents), language)).map((term) => [
      term.text,
      term.frequency,
    ]),
  );

const FRENCH = "On mesure la densité de l’air dans la salle. Avec la chaleur, les densités de l'air sont plus faibles.";

test("variants of a phrase are one candidate, shown as people write it", async () => {
  expect((await termsOf("fr", FRENCH)).get("densité de l'air")).toBe(2);
});

test("UTF-16, decomposed accents and a second copy change nothing", async () => {
  const saved = Buffer.from(`\ufeff${FRENCH.normalize("NFD")}`, "utf16le");
  expect(await termsOf("fr", saved, saved)).toEqual(await termsOf("fr", FRENCH));
});

test("a passage in another language is dropped, and so is its title", async () => {
  const terms = await termsOf("fr", `${FRENCH}\n\nEnergy Storage\n\nThe storage of energy is one of the costs.`);
  expect([...terms.keys()].filter((term) => /storage/i.test(term))).toEqual([]);
});

test("the language is detected", async () => {
  expect(await detectLanguage(await documentsOf(FRENCH))).toBe("fr");
});

test("a corpus with no words is refused", async () => {
  await expect(termsOf("en", "12 34")).rejects.toMatchObject({ code: "CORPUS_EMPTY" });
});

test("sentences do not depend on how the text is cut into pieces", async () => {
  const text = "Le rotor tourne.\n\nIl pèse 3,5 t. L'arbre de\nTransmission suit ! Fin";
  const read = async (pieces) => {
    const sentences = [];
    for (const batch of splitSentences(pieces, loadLanguage("fr"))) sentences.push(...batch);
    return sentences;
  };
  const whole = await read([text]);
  expect(whole).toHaveLength(4);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 3, max: text.length }), async (cut) => {
      expect(await read([text.slice(0, cut), text.slice(cut)])).toEqual(whole);
    }),
    { seed: 1 },
  );
});

test("a term's key ignores case, accents, inflection and linking words", () => {
  const key = termKey("fr");
  expect(key("Énergies du vent")).toBe(key("energie de le vent"));
  expect(key("énergie du vent")).not.toBe(key("énergie"));
});

test("a token that spans two lines leaves the words after it as they are", async () => {
  const terms = await termsOf("en", "The hive of Smith et\nal. holds royal jelly.", "Royal jelly feeds the queen.");
  expect(terms.get("royal jelly")).toBe(2);
});
