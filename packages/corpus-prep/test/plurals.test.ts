import { isPlural, pluralOf } from "@phrasalign/corpus";
import { expect, test } from "vitest";
import { extractCandidates, listDocuments, lookUpWords, prepareCorpus } from "../src/index.js";
import { folderOf } from "./folder-of.js";

async function read(language, text) {
  const corpus = await prepareCorpus(await listDocuments(folderOf({ "a.txt": text })), language);
  const candidates = extractCandidates(corpus);
  return { vocabulary: corpus.vocabulary, find: (term) => candidates.find(({ text }) => text === term) };
}

test.each([
  ["en", "It shows the table of contents.", "table of contents", "tables of contents"],
  ["en", "We open the shared library.", "shared library", "shared libraries"],
  ["fr", "Il utilise le réseau local.", "réseau local", "réseaux locaux"],
  ["fr", "Il ouvre la ligne de commande.", "ligne de commande", "lignes de commande"],
  ["es", "Tiene una imagen digital. Las imágenes son grandes.", "imagen digital", "imágenes digitales"],
  [
    "de",
    "Das ist ein virtueller Vertrag. Die virtuellen Verträge sind gut.",
    "virtueller Vertrag",
    "virtuelle Verträge",
  ],
  ["it", "Il sistema controlla la scheda grafica.", "scheda grafica", "schede grafiche"],
  ["pt", "O programa usa a expressão regular.", "expressão regular", "expressões regulares"],
  ["nl", "Zij meten het elektrische veld.", "elektrisch veld", "elektrische velden"],
  ["sv", "Hon öppnar den tillfälliga tabellen.", "tillfällig tabell", "tillfälliga tabeller"],
  ["ru", "Он работает с операционной системой.", "операционная система", "операционные системы"],
  ["ru", "Он читает имя файла. Он видит конец файла.", "файл", "файлы"],
  ["pl", "Nie mamy karty graficznej.", "karta graficzna", "karty graficzne"],
  ["cs", "Mluvíme o novém slově.", "nové slovo", "nová slova"],
  ["tr", "Bu dosya adlarını değiştirdik.", "dosya adı", "dosya adları"],
])("%s: after “%s”, the plural of %s is %s", async (language, sentence, singular, plural) => {
  const { vocabulary, find } = await read(language, `${sentence}\n\n${sentence.slice(0, -1)}!`);
  expect(pluralOf(find(singular), vocabulary)).toBe(plural);
  expect([singular, plural].map((text) => isPlural(text, vocabulary))).toEqual([false, true]);
  expect(lookUpWords(plural, vocabulary)).toEqual(lookUpWords(singular, vocabulary));
});

test("a common noun that the corpus never counts gets no plural", async () => {
  const sentences = Array.from({ length: 90 }, (_, at) => `Le matériel est dans la salle ${at}.`);
  const { vocabulary, find } = await read("fr", sentences.join("\n\n"));
  expect(pluralOf(find("matériel"), vocabulary)).toBe("matériel");
});
