import { readFileSync } from "node:fs";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decode } from "../src/index.js";

const textOf = (bytes: Buffer, ...languages: string[]): string => [...(decode(bytes, languages) ?? [])].join("");
const fixture = (name: string): Buffer => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test.each([
  ["windows-1252", "génératrice", "vitesse d’été", "réseau électrique"],
  ["windows-1250", "łopata wirnika", "prędkość wiatru", "skrzynia biegów"],
  ["windows-1251", "лопасть", "скорость ветра", "коробка передач"],
  ["koi8-r", "лопасть", "скорость ветра", "коробка передач"],
  ["windows-1253", "πτερύγιο", "ταχύτητα ανέμου", "κιβώτιο ταχυτήτων"],
  ["windows-1254", "kanat", "rüzgâr hızı", "dişli kutusu"],
  ["windows-1255", "להב", "מהירות הרוח", "תיבת הילוכים"],
  ["windows-1256", "شفرة", "سرعة الرياح", "علبة التروس"],
  ["gbk", "叶片", "风速", "齿轮箱"],
  ["big5", "葉片", "風速", "齒輪箱"],
  ["shift_jis", "ブレード", "風速", "増速機"],
  ["euc-jp", "ブレード", "風速", "増速機"],
  ["euc-kr", "날개", "풍속", "기어 상자"],
  ["utf-16be", "pale", "vitesse du vent", "boîte"],
])("a table of three rows in %s", (encoding, ...[blade, speed, gearbox]) => {
  const text = `blade,${blade}\r\nwind speed,${speed}\r\ngearbox,${gearbox}\r\n`;
  expect(textOf(iconv.encode(text, encoding))).toBe(text);
});

test("a declared encoding is used", () => {
  expect(textOf(fixture("declared-charset.ru.html"))).toContain("Лопасти ветровой турбины");
  for (const [encoding, word] of [
    ["ISO-8859-15", "œ"],
    ["ISO-8859-5", "я"],
    ["Shift_JIS", "風"],
    ["GB2312", "风"],
  ]) {
    const xml = `<?xml version="1.0" encoding="${encoding}"?><term>${word}</term>`;
    expect(textOf(iconv.encode(xml, encoding))).toBe(xml);
  }
  const page = '<meta charset="iso-8859-1"><p>l’œuvre</p>';
  expect(textOf(iconv.encode(page, "windows-1252"))).toBe(page);
});

test.each([
  ["fr-CA", "windows-1252", "blade,génératrice\r\nwind speed,cœur d’été\r\ngearbox,réseau électrique\r\n"],
  ["pl", "windows-1250", "blade,łopata wirnika\r\nwind speed,prędkość wiatru\r\n"],
  ["fr", "windows-1251", "blade,лопасть\r\nwind speed,скорость ветра\r\n"],
])("a short table that is expected in %s is read as %s", (language, encoding, text) => {
  expect(textOf(iconv.encode(text, encoding), "en", language)).toBe(text);
});

test("UTF-8 with a stray byte is refused with that byte's line, wherever it is", () => {
  expect(() => decode(fixture("one-stray-byte.fr.txt"))).toThrow(/UTF-8 but for a byte on line 1\./);
  const line = fc.constantFrom(
    "La génératrice est reliée.\n",
    "Die Größe der Blätter.\n",
    "叶片驱动主轴。\n",
    "лопасть\n",
  );
  fc.assert(
    fc.property(line, fc.constantFrom(0, 3, 20_000), (text, before) => {
      const bytes = [Buffer.from(text.repeat(before)), Buffer.from("café ", "latin1"), Buffer.from(text)];
      expect(() => decode(Buffer.concat(bytes))).toThrow(`line ${before + 1}.`);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test("UTF-8 comes back unchanged, also across pieces", () => {
  const words = fc.array(fc.constantFrom("hive ", "été ", "风速", "лопасть\n", "🐝"), { minLength: 1 });
  fc.assert(
    fc.property(words, fc.constantFrom(1, 20_000), (some, times) => {
      const text = some.join("").repeat(times);
      return textOf(Buffer.from(text)) === text;
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("binary data is no text", () => {
  expect(decode(Buffer.from([0, 1, 2, 200, 0, 0, 3, 255, 4, 0, 7]))).toBeUndefined();
});
