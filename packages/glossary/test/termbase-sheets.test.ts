import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type FormatName,
  formatTermbase,
  type Languages,
  readPairs,
  readTermbase,
  writeTermbase,
} from "../src/index.js";
import { lacksPython, outside } from "./outside.js";
import { fixture, folder, saved } from "./scratch.js";
import { termbase } from "./termbases.js";

const client = await readTermbase(fixture("client-termbase.tbx"));
const EN_DE = { source: "en", target: "de" };

/** Each concept as `language:text:status` for each term. */
async function termsOf(text: string, languages?: Languages): Promise<string[]> {
  const { concepts } = await readTermbase(saved(text, "terms.csv"), languages);
  return concepts.map(({ terms }) =>
    terms.map((term) => [term.language, term.text, term.status].filter(Boolean).join(":")).join(" "),
  );
}

test("a sheet has a row for each concept and a column for each language", async () => {
  const [header, first] = String(await formatTermbase(client, { format: "csv" })).split("\r\n");
  expect(header).toBe(
    "concept id,en,de,fr,subject,definition,notes,en status,de status,de gender,de notes,de 2,de 2 status,fr status,row checksum",
  );
  expect(first.replace(/,r[\da-f]{10}$/, "")).toBe(
    "ACME-001,button,Schaltfläche,bouton,UI,Control that is clicked to start an action.,,,preferred,feminine,Approved by client,Knopf,forbidden,",
  );
});

test.each<FormatName>(["csv", "tsv", "xlsx"])("any termbase comes back from %s as it was", async (format) => {
  const path = join(folder, `sheet.${format}`);
  await fc.assert(
    fc.asyncProperty(termbase, async (given) => {
      await writeTermbase(path, given);
      const { unedited, ...read } = await readTermbase(path);
      expect(read).toEqual(given);
      expect(unedited).toEqual(given.concepts.map(({ id }) => id));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each<FormatName>(["csv", "xlsx", "jsonl", "tmx"])(
  "%s serves as a dictionary, with no forbidden term",
  async (format) => {
    const path = join(folder, `dictionary.${format}`);
    await writeTermbase(path, client);
    expect(await readPairs(path, EN_DE)).toEqual(await readPairs(fixture("client-termbase.tbx"), EN_DE));
  },
);

test.skipIf(lacksPython)("a workbook that a client has edited is read again", async () => {
  const path = join(folder, "edited.xlsx");
  await writeTermbase(path, client);
  outside(
    "edit",
    path,
    "M2=Admitted",
    "F3=Keeps colours true.",
    "P1=Danish",
    "P2=knap",
    "Q1=Owner",
    "Q2=Ana",
    "B7=layer",
    "C7=Ebene",
  );
  const { concepts, unedited } = await readTermbase(path);
  expect(unedited).toEqual(["ACME-003", "ACME-004", "ACME-005"]);
  expect(concepts[0].terms.slice(2)).toEqual([
    { language: "de", text: "Knopf", status: "admitted" },
    { language: "fr", text: "bouton" },
    { language: "da", text: "knap" },
  ]);
  expect(concepts[0].fields).toEqual([{ name: "descrip", attributes: { type: "Owner" }, content: ["Ana"] }]);
  expect(concepts[1]).toEqual({ ...client.concepts[1], definition: "Keeps colours true." });
  expect(concepts[5].terms.map(({ text }) => text)).toEqual(["layer", "Ebene"]);
  expect(await formatTermbase({ concepts }, { format: "csv" })).toMatch(/,Owner,.*,Ana,/s);
});

test.each<[string, string, string[]]>([
  ["no header", "hive,Beute", ["en:hive de:Beute"]],
  ["roles", "source,target,status\nhive,Korb,obsolete\nhive,Beute,", ["en:hive de:Korb:forbidden", "en:hive de:Beute"]],
  ["a title and other languages", "Bees\nID;English;Dutch;Swahili\n1;hive;kast;mzinga", ["en:hive nl:kast sw:mzinga"]],
  [
    "a status after each term",
    "en,Status,de,Status\nskep,deprecated,Beute,preferred",
    ["en:skep:forbidden de:Beute:preferred"],
  ],
  ["statuses in brackets", "English,German,Status (German)\nhive,Korb,do not use", ["en:hive de:Korb:forbidden"]],
  ["a repeated language", "English,German,German\nhive,Beute,Stock", ["en:hive de:Beute de:Stock"]],
  [
    "lists of terms",
    'en,de,de synonyms,German (forbidden)\nhive,Beute,Stock,"Korb; Kiste"',
    ["en:hive de:Beute de:Stock:admitted de:Korb:forbidden de:Kiste:forbidden"],
  ],
  ["a status in full-width letters", "en,de,status\nhive,Korb,ｆｏｒｂｉｄｄｅｎ", ["en:hive de:Korb:forbidden"]],
  ["a flag", "en,de,Forbidden\nhive,Korb,x\ncomb,Wabe,no", ["en:hive de:Korb:forbidden", "en:comb de:Wabe"]],
  ["rows of one concept", "id,en,de\n1,hive,Beute\n1,hive,Stock\n1,,Kasten", ["en:hive de:Beute de:Stock de:Kasten"]],
  ["a row copied with its id", "id,en,de\n1,hive,Beute\n1,comb,Wabe", ["en:hive de:Beute", "en:comb de:Wabe"]],
])("reads a client's own table with %s", async (_name, text, expected) => {
  expect(await termsOf(text, EN_DE)).toEqual(expected);
});

test("a list of proposals gives its pairs, without their inflections and scores", async () => {
  const text =
    "source,target,score,source frequency,source part of speech,source variants\nhive,Beute,0.9,4,NOUN,hives";
  const [{ id, ...concept }] = (await readTermbase(saved(text), EN_DE)).concepts;
  expect(concept).toEqual({
    terms: [
      { language: "en", text: "hive", partOfSpeech: "noun" },
      { language: "de", text: "Beute" },
    ],
  });
});

test("reads a client's own headings for the details", async () => {
  const text =
    "Entry ID,Domain,English,English_Def,German,Gender (German),Comment\n7,Bees,hive,A box.,Beute,feminine,Ask Ana";
  expect((await readTermbase(saved(text))).concepts).toEqual([
    {
      id: "7",
      subject: "Bees",
      notes: ["Ask Ana"],
      terms: [
        { language: "en", text: "hive" },
        { language: "de", text: "Beute", gender: "feminine" },
      ],
      sections: [{ language: "en", definition: "A box." }],
    },
  ]);
});

test.each([
  ["hive,Beute", "does not name its languages"],
  ["en,de\n", "no terms found"],
  ["en,de\nhive,Beute,groß", "terms.csv:2: 3 cells found under a header of 2"],
  ['{"id":"1","terms":[{"language":"en"}]}', "terms.csv:1: not a concept"],
])("refuses %j", async (text, words) => {
  await expect(termsOf(text)).rejects.toThrow(words);
});

test("gives the languages that are asked for, in their order", async () => {
  const tsv = String(await formatTermbase(client, { languages: ["French", "en"] }));
  expect(tsv).toMatch(/^concept id\tfr\ten\tsubject/);
  expect(tsv).not.toContain("Knopf");
  await expect(formatTermbase(client, { languages: ["ja"] })).rejects.toThrow('no terms in "ja", only in en, de, fr');
});

test("a format of two languages gets the best approved term, and a name as it is", async () => {
  const name = { id: "n", terms: [{ language: "en", text: "GIMP", doNotTranslate: true }] };
  const given = { concepts: [...client.concepts.slice(0, 2), name] };
  expect(await formatTermbase(given, { format: "deepl", languages: ["en", "de"] })).toBe(
    "button\tSchaltfläche\ncolor management\tFarbmanagement\nGIMP\tGIMP\n",
  );
  await expect(formatTermbase(given, { format: "xliff" })).rejects.toThrow("holds two languages");
});
