import fc from "fast-check";
import { expect, test } from "vitest";
import { formatGlossary, readPairs, readTerms } from "../src/index.js";
import { fixture, saved } from "./scratch.js";

const EN_FR = { source: "en", target: "fr" };
const pairsOf = async (path: string) =>
  (await readPairs(path, EN_FR)).map(({ source, target }) => `${source}=${target}`);

test("an obsolete term of a termbase is no target", async () => {
  expect(await pairsOf(fixture("scripts-and-statuses.tbx"))).toEqual(["hive=ruche"]);
});

test.each([
  '<termNote type="administrativeStatus">supersededTerm-admn-sts</termNote>',
  '<descrip type="Status">Do not use</descrip>',
  '<termNote type="forbidden">true</termNote>',
])("%s holds for its term, or its whole entry", async (note) => {
  const entry = (source: string, targets: string, status = "") =>
    `<termEntry>${status}<langSet xml:lang="en"><tig><term>${source}</term></tig></langSet><langSet xml:lang="fr">${targets}</langSet></termEntry>`;
  const hive = entry("hive", `<tig><term>ruche</term></tig><tig>${note}<term>panier</term></tig>`);
  const skep = entry("skep", "<tig><term>paillon</term></tig>", note);
  expect(await pairsOf(saved(`<martif>${skep}${hive}</martif>`))).toEqual(["hive=ruche"]);
});

test.each([
  "en,fr,Status\nhive,ruche,Preferred\nhive,panier,Superseded",
  "Term,Translation,Usage status\nhive,ruche,\nhive,panier,not recommended",
  "en,fr,Forbidden\nhive,ruche,false\nhive,panier,TRUE",
  "en,status,fr,status\nhive,obsolete,ruche,ok\nhive,ok,panier,obsolete",
  "fr,Statut,en,Statut\nruche,,hive,obsolète\npanier,obsolète,hive,",
  "en,fr,de,French status,status_de\nhive,ruche,Korb,,forbidden\nhive,panier,Stock,forbidden,",
  "source,target,source status,target status\nhive,ruche,deprecated,\nhive,panier,,deprecated",
])("a table's statuses: %j", async (table) => {
  expect(await pairsOf(saved(table))).toEqual(["hive=ruche"]);
});

test("columns of language codes hold no terms", async () => {
  const path = fixture("language-columns.csv");
  expect(await pairsOf(path)).toEqual(["hive=ruche", "queen=reine", "wax=cire", "oxalic acid=acide oxalique"]);
  expect(await readTerms(path, "en")).toEqual(["hive", "queen", "wax", "oxalic acid"]);
  expect(await readTerms(path, "fr")).toEqual(["ruche", "reine", "cire", "acide oxalique"]);
  await expect(readPairs(path, { source: "en", target: "de" })).rejects.toThrow('no terms in "de"');
});

test.each([
  "en,fr,hive,ruche\nen,fr,wax,cire",
  "en,hive,fr,ruche\nen,wax,fr,cire",
  "ruche,hive,FR,EN\ncire,wax,FR,EN",
  "Source language,Target language,Source,Target\nen,fr,hive,ruche\nen,sw,wax,nta\nfr,en,cire,wax",
  "term,translation,locale\nhive,ruche,fr\nhive,Stock,de\nwax,cire,fr",
  "en,fr,subject\nhive,ruche,IT\nwax,cire,IT",
  "1. hive,ruche\n2. wax,cire",
])("gives two pairs: %j", async (table) => {
  const path = saved(table, "seed.csv");
  expect(await pairsOf(path)).toEqual(["hive=ruche", "wax=cire"]);
  expect(await readTerms(path, "en")).toEqual(["hive", "wax"]);
});

test("words that look like codes stay terms", async () => {
  expect(await pairsOf(saved("of\tde\nfrom\tde\n"))).toEqual(["of=de", "from=de"]);
});

test("a numbered list loses its numbers", async () => {
  expect(await readTerms(fixture("numbered-terms.txt"))).toEqual(["honey", "queen cell", "oxalic acid"]);
});

test("a term keeps its own number, in a list with markers or without", async () => {
  const terms = fc.shuffledSubarray(["3D printer", "2 stroke engine", "2.4 GHz band", "1,3-diol", "-ing"], {
    minLength: 1,
  });
  const marker = fc.constantFrom("", "N. ", "N) ", "(N) ", "N - ", "N、", "N.\t", "- ", "• ");
  const property = fc.asyncProperty(terms, marker, async (some, mark) => {
    const list = some.map((term, at) => mark.replace("N", `${at + 1}`) + term).join("\n");
    expect(await readTerms(saved(list, "terms.txt"))).toEqual(some);
  });
  await fc.assert(property, { seed: 1 });
  expect(await readTerms(saved("2. Weltkrieg\nFrieden\nVertrag", "terms.txt"))).toContain("2. Weltkrieg");
  expect(await readTerms(saved("1. Gang\n2. Gang", "terms.txt"))).toEqual(["1. Gang", "2. Gang"]);
});

test("DeepL's limits are counted in bytes", async () => {
  const deepl = (target: string, length = 1) => {
    const translations = [{ target, score: 1, frequency: 1 }];
    const glossary = Array.from({ length }, (_, at) => ({ source: `term ${at}`, frequency: 1, translations }));
    return formatGlossary({ sourceLanguage: "en", targetLanguage: "fr", glossary }, "deepl");
  };
  expect(await deepl("é".repeat(512))).toContain("term 0\té");
  await expect(deepl("é".repeat(513))).rejects.toThrow("1024 bytes");
  await expect(deepl("é".repeat(512), 10_240)).rejects.toThrow("10 MiB");
});
