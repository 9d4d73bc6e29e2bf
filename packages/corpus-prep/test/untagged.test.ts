import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { extractCandidates, listDocuments, lookUpWords, prepareCorpus } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "untagged-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(language, ...paragraphs) {
  writeFileSync(join(folder, "text.txt"), paragraphs.join("\n\n"));
  const corpus = await prepareCorpus(await listDocuments(join(folder, "text.txt")), language);
  const lemmasOf = (phrase) => lookUpWords(phrase, corpus.vocabulary).map(({ lemma }) => lemma);
  return { corpus, lemmasOf, texts: extractCandidates(corpus).map(({ text }) => text) };
}

test("a phrase is shown as the corpus writes it, whatever its words' lemmas", async () => {
  const { texts } = await read(
    "pt",
    "Um número complexo é útil. A conta é complexa. A regra complexa. A vida complexa.",
  );
  expect(texts).toContain("número complexo");
});

test("a heading's form is the one shown, and other forms find it", async () => {
  const { texts, lemmasOf } = await read("ru", "Таблица", "Он видит таблицу. Мы читаем таблицу. Нет таблиц.");
  expect(texts.filter((text) => /^таблиц\S*$/.test(text))).toEqual(["таблица"]);
  expect(lemmasOf("таблиц")).toEqual(["таблица"]);
});

test("a derived word is not its root", async () => {
  const { lemmasOf } = await read("it", "Si imposta la pagina con una impostazione. Le impostazioni sono qui.");
  expect(lemmasOf("impostazioni")).toEqual(lemmasOf("impostazione"));
  expect(lemmasOf("impostazione")).not.toEqual(lemmasOf("imposta"));
});

test("a noun on the stop list is a word if it closes clauses, and a preposition stays a link", async () => {
  const { texts, lemmasOf } = await read(
    "pt",
    "Escolha um valor. Digite o valor. Mude o valor, e leia o valor para célula.",
  );
  expect(texts).toContain("valor");
  expect(lemmasOf("valor para célula")).toEqual(["valor", "célula"]);
});

test("an elided article links a term", async () => {
  const { texts, lemmasOf } = await read("it", "La densità dell'aria cambia. Misura la densità dell'aria.");
  expect(texts).toContain("densità dell'aria");
  expect(lemmasOf("densità dell'aria")).toEqual(["densità", "aria"]);
});

test("with no stemmer, endings that many stems take are inflections", async () => {
  const stems = ["tabel", "kolumn", "ikon", "stron", "kart", "formuł"];
  const { lemmasOf } = await read("pl", ...stems.map((stem) => `${stem}a ${stem}ę ${stem}a.`), "kartel format");
  expect(["ikonę", "kartę", "kartel"].flatMap(lemmasOf)).toEqual(["ikona", "karta", "kartel"]);
});

test("Turkish capitals keep or lack their dot in lower case", async () => {
  const { texts, lemmasOf } = await read("tr", "İşlev", "Işık", "İşlev adı.", "Işık kaynağı.", "Bu işlev ve bu ışık.");
  expect(texts.filter((text) => !text.includes(" ")).sort()).toEqual(["adı", "işlev", "kaynağı", "ışık"]);
  expect(texts).toEqual(expect.arrayContaining(["işlev adı", "ışık kaynağı"]));
  expect(["İŞLEV", "IŞIK"].flatMap(lemmasOf)).toEqual(["işlev", "ışık"]);
});

test("a Dutch compound is split", async () => {
  const { corpus } = await read("nl", "De tekst staat in het document. ".repeat(3), "Dit is een tekstdocument.");
  expect(lookUpWords("tekstdocument", corpus.vocabulary)[0].parts.map(({ lemma }) => lemma)).toEqual([
    "tekst",
    "document",
  ]);
});
