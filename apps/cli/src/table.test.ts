import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { type Column, formatTable } from "./table.js";

const COLUMNS: Column[] = [
  { heading: "term", align: "left" },
  { heading: "n", align: "right", optional: true },
];
const screen = (columns: number): NodeJS.WriteStream => ({ columns }) as NodeJS.WriteStream;

test("aligns by display width", () => {
  expect(formatTable(COLUMNS, [["风力机", "12"]], screen(80))).toBe("term     n\n风力机  12\n");
});

test("drops optional columns on a narrow terminal", () => {
  expect(formatTable(COLUMNS, [["风力机", "12"]], screen(9))).toBe("term\n风力机\n");
});

test("any text gives lines of one width with no control character", () => {
  const term = fc.string({
    unit: fc.constantFrom("a", " ", "风", "e\u0301", "\t", "\n", "\u001b[31m", "\u009b", "\u202e"),
  });
  fc.assert(
    fc.property(fc.array(term), (terms) => {
      const rows = terms.map((text) => [text, "1"]);
      const lines = formatTable(COLUMNS, rows, screen(200)).slice(0, -1).split("\n");
      expect(lines).toHaveLength(terms.length + 1);
      expect(new Set(lines.map((line) => stringWidth(line))).size).toBe(1);
      expect(lines.join("")).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
    { seed: 1 },
  );
});
