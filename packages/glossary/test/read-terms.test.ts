import { expect, test } from "vitest";
import { readTerms } from "../src/index.js";
import { saved } from "./scratch.js";

test.each([
  ["terms.txt", "\ufeffHub Height \r\n\r\n\tyes, please\r\nHub Height\r\n"],
  ["terms.txt", "Hub Height\t12\nyes, please\t3\n"],
  ["terms.csv", 'Term\nHub Height\n"yes, please"\n'],
  ["terms.csv", 'English\nHub Height\n"yes, please"\n'],
  ["terms.csv", "count;term\n12;Hub Height\n3;yes, please\n"],
  ["terms.tsv", "target\tsource\nhauteur\tHub Height\noui\tyes, please\n"],
  ["terms.tsv", "fr\tde\ten\nhauteur\tHöhe\tHub Height\noui\tja\tyes, please\n"],
  ["terms.jsonl", '{"term":"Hub Height","frequency":12}\n{"term":"yes, please","frequency":3}\n'],
])("reads %s holding %j", async (name, text) => {
  expect(await readTerms(saved(text, name), "en")).toEqual(["Hub Height", "yes, please"]);
});

test("a plain list has no header", async () => {
  const terms = ["term", "source", "__proto__", "50", "# of blades"];
  expect(await readTerms(saved(terms.join("\n"), "terms.txt"))).toEqual(terms);
  expect(await readTerms(saved("", "terms.txt"))).toEqual([]);
});

test("a bare comma in a one-column CSV is ambiguous", async () => {
  await expect(readTerms(saved("hub\nyes, please\nblade\n", "terms.csv"))).rejects.toThrow("terms.csv:2:");
});

test("a table with no source column is no list of terms", async () => {
  await expect(readTerms(saved("target\tscore\npale\t0.9\n"), "en")).rejects.toMatchObject({ code: "MISSING_COLUMN" });
});
