import { join, sep } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UploadNames } from "./upload-names.js";

test("any names stay inside the folder, fit a file system, and never collide", () => {
  const piece = fc.constantFrom("..", ".", "/", "\\", "a", "A", "C:", "\0", " ", "con", ".gz", "風".repeat(90));
  const name = fc.oneof(fc.string({ unit: piece }), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(name), (given) => {
      const names = new UploadNames();
      const placed = given.map((one) => names.place(one));
      for (const step of placed.flat()) {
        expect(step).not.toMatch(/^[. ]*$|[\\/:\0]/);
        expect(Buffer.byteLength(step)).toBeLessThanOrEqual(255);
      }
      const paths = placed.map((steps) => join(...steps).toLowerCase() + sep);
      for (const path of paths) expect(paths.filter((other) => other.startsWith(path))).toHaveLength(1);
    }),
    { seed: 1 },
  );
});

test("folders and extensions are kept", () => {
  const names = new UploadNames();
  expect(names.place("en/été.pdf.gz")).toEqual(["en", "été.pdf.gz"]);
  expect(names.place("en/Été.pdf.gz")).toEqual(["en", "Été (2).pdf.gz"]);
  expect(names.place(`${"a".repeat(300)}.docx`)[0]).toMatch(/a\.docx$/);
});
