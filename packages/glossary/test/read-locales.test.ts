import { expect, test } from "vitest";
import { formatGlossary, readPairs } from "../src/index.js";
import { fixture, saved } from "./scratch.js";

const targets = async (path: string, target: string) =>
  (await readPairs(path, { source: "en", target })).map((pair) => pair.target);

test.each([
  ["two-locales.csv", "pt-BR", ["trem", "ônibus", "tela"]],
  ["two-locales.csv", "pt_pt", ["comboio", "autocarro", "ecrã"]],
  ["scripts-and-statuses.tbx", "zh-CN", ["打印机", "鼠标"]],
  ["scripts-and-statuses.tbx", "zh-TW", ["印表機", "滑鼠"]],
  ["scripts-and-statuses.tbx", "zh-Hant", ["印表機", "滑鼠"]],
])("%s gives %s alone", async (name, tag, expected) => {
  expect(await targets(fixture(name), tag)).toEqual(expected);
});

test.each([
  ["Portuguese (Portugal),Portuguese (Brazil)", "pt-BR"],
  ["Portuguese_Portugal,Portuguese_Brazil", "pt-BR"],
  ["European Portuguese,Brazilian Portuguese", "pt-BR"],
  ["Português (PT),Português (Brasil)", "pt-BR"],
  ["Pt Pt,Pt Br", "pt-BR"],
  ["pt,pt_BR", "pt-BR"],
  ["pt-PT,pt", "pt-BR"],
  ["Chinese (Simplified),Chinese (Traditional)", "zh-TW"],
  ["Simplified Chinese,Traditional Chinese", "zh-HK"],
  ["sr-Cyrl-RS,sr-Latn-RS", "sr-Latn"],
  ['Serbian (Cyrillic),"Serbian (Latin, Serbia)"', "sr-Latn"],
  ["de,fr-FR", "fr-CA"],
])("of the columns %s, %s is the last", async (header, tag) => {
  expect(await targets(saved(`English,${header}\ntrain,wrong,right\n`), tag)).toEqual(["right"]);
});

test("rival locales and another script are refused by name", async () => {
  await expect(targets(fixture("two-locales.csv"), "pt")).rejects.toThrow("pt-PT and pt-BR");
  await expect(targets(fixture("scripts-and-statuses.tbx"), "zh")).rejects.toThrow("zh-CN and zh-TW");
  await expect(targets(saved("en,zh-CN\nmouse,鼠标\n"), "zh-TW")).rejects.toThrow('no terms in "zh-TW"');
});

test("a memory that labels one language in several ways is read whole", async () => {
  const unit = (en: string, fr: string) =>
    `<tu><tuv xml:lang="${en}"><seg>hive</seg></tuv><tuv xml:lang="${fr}"><seg>ruche</seg></tuv></tu>`;
  const body = unit("en-US", "fr-FR") + unit("en-GB", "fr-CA") + unit("en", "fr");
  const path = saved(`<tmx><header srclang="en-US"/><body>${body}</body></tmx>`);
  expect(await targets(path, "fr")).toHaveLength(3);
  expect(await readPairs(path)).toHaveLength(3);
  expect(await targets(path, "fr-CA")).toHaveLength(2);
});

test.each(["tbx2", "tbx3", "tmx", "xlsx"] as const)("%s carries whole tags", async (format) => {
  const glossary = [{ source: "trem", frequency: 1, translations: [{ target: "comboio", score: 1, frequency: 1 }] }];
  const path = saved(await formatGlossary({ sourceLanguage: "pt-BR", targetLanguage: "pt-PT", glossary }, format));
  expect(await readPairs(path, { source: "pt-PT", target: "pt-BR" })).toEqual([{ source: "comboio", target: "trem" }]);
});
