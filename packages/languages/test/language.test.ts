import { existsSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLanguage, SPACE, TOUCHING } from "../src/index.js";
import { LANGUAGES } from "../src/list.js";
import { assembleCorpus } from "../src/rules/assemble-corpus.js";
import { splitSentences } from "../src/rules/sentences.js";
import { withoutAccents, withoutMarks } from "../src/text/accents.js";
import { TokenWriter } from "../src/text/tokenised-text.js";
import { shippedTagger } from "../src/training.js";

async function corpusOf(text, language) {
  const writer = new TokenWriter();
  for (const sentence of [...splitSentences([text], language)].flat()) {
    writer.startSentence();
    for (const { form, gap } of sentence) writer.write(writer.idOf(form), gap ? SPACE : TOUCHING);
  }
  const documentStarts = Uint32Array.of(0, writer.sentenceCount);
  const about = { language: language.code, documents: ["text"], documentStarts, skipped: [], foreignTokens: 0 };
  const tag = await language.loadTagging();
  return assembleCorpus(await tag({ ...about, ...writer.finish() }, new Set()), language);
}

test.each([
  ["en", "The wind turbines are tall.", "wind turbine"],
  ["fr", "Les nouveaux états sont riches.", "nouvel état"],
  ["es", "Los grandes parques son nuevos.", "gran parque"],
  ["de", "Die erneuerbaren Energien sind wichtig.", "erneuerbare Energie"],
  ["zh", "这些风力发电很重要。", "风力发电"],
])("%s takes a sentence to the dictionary form of its subject", async (code, sentence, term) => {
  const language = loadLanguage(code);
  const corpus = await corpusOf(sentence, language);
  const end = code === "zh" ? corpus.forms.indexOf("很") : 3;
  expect(language.dictionaryForms(corpus)(1, end).text).toBe(term);
});

test.each([...LANGUAGES])("%s has shipped weights if, and only if, it says so", (code, { hasWeights = false }) => {
  expect(existsSync(shippedTagger(code))).toBe(hasWeights);
});

test("accents are folded, and the vowel signs of other scripts only on request", () => {
  expect(withoutAccents("Éole cœur Maß कुल")).toBe("Eole coeur Mass कुल");
  expect(withoutMarks("Éole cœur Maß कुल")).toBe("Eole cœur Maß कल");
});

test("composed and decomposed text fold alike", () => {
  const foldsAlike = (text) => withoutAccents(text.normalize("NFC")) === withoutAccents(text.normalize("NFD"));
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), foldsAlike), { seed: 1 });
});
