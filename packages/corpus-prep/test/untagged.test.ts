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
    "gl",
    "Un número complexo é útil. A conta é complexa. A regra complexa. A vida complexa.",
  );
  expect(texts).toContain("número complexo");
});

test("a heading's form is the one shown, and other forms find it", async () => {
  const { texts, lemmasOf } = await read("ro", "Pagină", "El vede pagina. Noi citim pagina. Sunt pagini.");
  expect(texts.filter((text) => /^pagin\S*$/.test(text))).toEqual(["pagină"]);
  expect(lemmasOf("pagini")).toEqual(["pagină"]);
});

test("a derived word is not its root", async () => {
  const { lemmasOf } = await read("ro", "Un calcul cere un calculator. Aceste calculatoare sunt aici.");
  expect(lemmasOf("calculatoare")).toEqual(lemmasOf("calculator"));
  expect(lemmasOf("calculator")).not.toEqual(lemmasOf("calcul"));
});

test("a noun on the stop list is a word if it closes clauses, and a preposition stays a link", async () => {
  const { texts, lemmasOf } = await read(
    "ca",
    "Trieu un mode. Escriviu el mode. Canvieu el mode, i llegiu el mode per cel.",
  );
  expect(texts).toContain("mode");
  expect(lemmasOf("mode per cel")).toEqual(["mode", "cel"]);
});

test("an elided word is a token of its own", async () => {
  const { texts } = await read("ca", "La densitat d'aire canvia. Mesura la densitat de l'aire.");
  expect(texts.filter((text) => /^\S*aire$/.test(text))).toEqual(["aire"]);
});

test("with no stemmer, endings that many stems take are inflections", async () => {
  const stems = ["tablic", "kolon", "ikon", "stranic", "kart", "formul"];
  const { lemmasOf } = await read("hr", ...stems.map((stem) => `${stem}a ${stem}u ${stem}a.`), "kartel format");
  expect(["ikonu", "kartu", "kartel"].flatMap(lemmasOf)).toEqual(["ikona", "karta", "kartel"]);
});

test.each(["tr", "az"])("capitals in %s keep or lack their dot in lower case", async (language) => {
  const { texts, lemmasOf } = await read(language, "İşlev", "Işık", "Bu işlev ve bu ışık.");
  expect(texts).toEqual(expect.arrayContaining(["işlev", "ışık"]));
  expect(["İŞLEV", "IŞIK"].flatMap(lemmasOf)).toEqual(["işlev", "ışık"]);
});

test("a Danish compound is split", async () => {
  const { corpus } = await read("da", "En tekst står i et dokument. ".repeat(3), "Det er et tekstdokument.");
  expect(lookUpWords("tekstdokument", corpus.vocabulary)[0].parts.map(({ lemma }) => lemma)).toEqual([
    "tekst",
    "dokument",
  ]);
});
