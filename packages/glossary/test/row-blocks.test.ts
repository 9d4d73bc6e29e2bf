import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMemory } from "../src/index.js";
import { rowBlocks } from "../src/read/row-blocks.js";
import { splitRows } from "../src/read/split-rows.js";

const cell = fc.string({ unit: fc.constantFrom("a", "b", " ", '"', "\n", ","), maxLength: 6 });
const written = (text: string) => (/["\n,]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

test("a table has the same rows and lines wherever its blocks end", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { maxLength: 12 }), fc.integer({ min: 1, max: 30 }), (rows, size) => {
      const text = rows.map((cells) => cells.map((text) => written(`${text}x`)).join()).join("\n");
      expect([...rowBlocks(text, ",", "t.csv", size)].flat()).toEqual(splitRows(text, ",", "t.csv"));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a long table keeps its header's columns to the end, and late damage is refused with its line", async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => `${"Wort ".repeat(100)}${at},word ${at}`);
  const read = async (lines) =>
    (await parseMemory(Buffer.from(["de,en", ...lines].join("\n")), "t.csv", { source: "en", target: "de" })).segments;
  const segments = [...(await read(rows))];
  expect(segments.map(({ source, line }) => [source, line])).toEqual(rows.map((_, at) => [`word ${at}`, at + 2]));
  const damaged = await read([...rows, '"open,end']);
  expect(() => [...damaged]).toThrow(/^t\.csv:3002: a quoted cell/);
});
