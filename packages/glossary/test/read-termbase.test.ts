import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { type Languages, readPairs, readTerms } from "../src/index.js";
import { saved } from "./scratch.js";

const EN_FR = { source: "en", target: "fr" };
const tmx = (body: string, header = 'srclang="en-US"'): string => `<tmx><header ${header}/><body>${body}</body></tmx>`;
const tuv = (language: string, text: string): string => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`;
const unit = (english: string): string => `<tu>${tuv("FR-ca", "mât d'acier")}${tuv("en-US", english)}</tu>`;
const CLEAN = tmx(unit("steel mast"));
const cells = async (xml: string | Buffer, languages?: Languages): Promise<string[][]> =>
  (await readPairs(saved(xml, "seed.xml"), languages)).map(Object.values);

test.each<[string, string | Buffer]>([
  ["TMX", CLEAN],
  ["TMX 1.1", CLEAN.replaceAll("xml:lang", "lang")],
  ["names and long codes", CLEAN.replace("FR-ca", "French").replaceAll("en-US", "eng")],
  ["inline codes", tmx(unit('<bpt i="1">&lt;b></bpt>steel<ept i="1">&lt;/b></ept>\n <hi><![CDATA[mast]]></hi>'))],
  ["UTF-16", iconv.encode(`<?xml version="1.0" encoding="UTF-16"?>\r\n${CLEAN}`, "utf16le", { addBOM: true })],
  ["Latin-1", iconv.encode(`<?xml version="1.0" encoding="ISO-8859-1"?>${CLEAN}`, "latin1")],
  ["an empty first line", `\n<?xml version="1.0"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">${CLEAN}`],
  ["decomposed accents", CLEAN.normalize("NFD")],
  [
    "TBX 2 with ntig and a deprecated target",
    `<martif xml:lang="en"><termEntry><langSet xml:lang="fr"><ntig><termGrp><term>mât d'acier</term></termGrp></ntig>
     <tig><term>poteau</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig></langSet>
     <langSet xml:lang="en"><tig><term>steel mast</term></tig></langSet></termEntry></martif>`,
  ],
  [
    "TBX 3 with a prefix",
    `<t:tbx xmlns:t="urn:iso:std:iso:30042:ed-2" xml:lang="en"><t:conceptEntry>
     <t:langSec xml:lang="fr"><t:termSec><t:term>mât d'acier</t:term></t:termSec></t:langSec>
     <t:langSec xml:lang="en"><t:termSec><t:term>steel mast</t:term></t:termSec></t:langSec></t:conceptEntry></t:tbx>`,
  ],
])("reads %s by language", async (_name, xml) => {
  expect(await cells(xml, EN_FR)).toEqual([["steel mast", "mât d'acier"]]);
  expect(await cells(xml)).toEqual([["steel mast", "mât d'acier"]]);
  expect(await readTerms(saved(xml), "fr")).toContain("mât d'acier");
});

test("no language is chosen by its position", async () => {
  await expect(cells(tmx(unit("mast"), 'srclang="*all*"'))).rejects.toMatchObject({ code: "AMBIGUOUS_LANGUAGES" });
  await expect(cells(CLEAN, { source: "en", target: "de" })).rejects.toThrow('no terms in "de", only in fr-CA, en-US');
});

test("an entity is not expanded from another file", async () => {
  const xml = `<!DOCTYPE tmx [<!ENTITY other SYSTEM "${saved("text", "other.txt")}">]>\n${tmx(unit("&other;"))}`;
  await expect(cells(xml, EN_FR)).rejects.toThrow("seed.xml:2: an entity");
});

test.each([
  [CLEAN.slice(0, -6), "malformed XML"],
  [tmx("<tu><tuv><seg>mast</seg></tuv></tu>"), "names no language"],
  ['<?xml version="1.0"?><html/>', "neither TBX nor TMX"],
  [tmx(`<tu>${(tuv("en", "a") + tuv("fr", "b")).repeat(2300)}</tu>`), "more than 5,000,000 pairs"],
])("refusal %# names its cause", async (xml, words) => {
  await expect(cells(xml, EN_FR)).rejects.toThrow(words);
});
