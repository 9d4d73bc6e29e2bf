import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readPairs, readTerms } from "../src/index.js";
import { saved } from "./scratch.js";

const TABLE = "blade,génératrice\r\nwind speed,cœur d’été\r\ngearbox,réseau électrique\r\n";

test("the languages settle the code page of a short file", async () => {
  const table = await saved(iconv.encode(TABLE, "cp1252"), "seed.csv");
  expect((await readPairs(table, { source: "English", target: "fr" }))[1].target).toBe("cœur d’été");
  expect(await readTerms(await saved(iconv.encode("cœur\r\n", "cp1252"), "terms.txt"), "fr")).toEqual(["cœur"]);
});

test("UTF-8 with a stray byte is refused with its line", async () => {
  const bytes = Buffer.concat([Buffer.from(TABLE.repeat(2)), Buffer.from("coffee,café\r\n", "latin1")]);
  await expect(readPairs(await saved(bytes, "seed.csv"))).rejects.toThrow(/seed\.csv: .* a byte on line 7\./);
});
