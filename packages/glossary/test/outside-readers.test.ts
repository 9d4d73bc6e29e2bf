import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tidyCell } from "../src/cell.js";
import { type Entry, type FormatName, readPairs, writeGlossary } from "../src/index.js";
import { englishFrench, entry, RICH, term } from "./glossaries.js";
import { lacksPublished, lacksPython, outside, PUBLISHED } from "./outside.js";
import { folder, saved } from "./scratch.js";

const PAIRS = fc.sample(fc.tuple(term, term), { seed: 1, numRuns: 200 });
const ARBITRARY = PAIRS.map(([source, target]) => entry(source, target));

async function written(glossary: readonly Entry[], format: FormatName): Promise<string> {
  const path = join(folder, `glossary.${format}`);
  await writeGlossary(path, englishFrench(glossary), format);
  return path;
}

describe.skipIf(lacksPython)("outside readers", () => {
  test.each<FormatName>(["tbx2", "tmx", "xliff"])("Translate Toolkit reads %s back whole", async (format) => {
    expect(outside("toolkit", await written(ARBITRARY, format), format)).toEqual(
      PAIRS.map((pair) => pair.map(tidyCell)),
    );
  });

  test("DeepL's client accepts the glossary", async () => {
    const entries = outside<string[][]>("deepl", await written([...RICH, ...ARBITRARY, ...ARBITRARY], "deepl"));
    expect(entries[0]).toEqual(["blade", "pale"]);
    expect(entries.length).toBeGreaterThan(150);
  });

  test("openpyxl finds a frozen header, filters, examples and no formula", async () => {
    const path = await written([...RICH, entry("=1+1", "@SUM(A1)")], "xlsx");
    const { rows, ...sheet } = outside<{ rows: unknown[][] }>("workbook", path);
    expect(sheet).toEqual({ frozen: "A2", filter: "A1:O6", formulas: 0 });
    expect(rows[0].at(-1)).toBe("doubt");
    expect(rows[2]).toContain("La pale tourne.");
    expect(rows.map((row) => row.slice(0, 3))).toEqual([
      ["source (en)", "target (fr)", "score"],
      ["blade", "aube", 0.3],
      ["blade", "pale", 0.2],
      ["Aeolus", "Éole", 1],
      ["yaw", null, null],
      ["=1+1", "@SUM(A1)", 0.9123],
    ]);
  });
});

describe.skipIf(lacksPython || lacksPublished)("the published files of TBX", () => {
  test.each<[FormatName, string[]]>([
    ["tbx2", ["tbx-v2/TBXcoreStructV02.dtd", "tbx-v2/TBXBasiccoreStructV02.dtd", "tbx-v2/TBXBasicRNGV02.rng"]],
    ["tbx3", ["tbx-v3/TBXcoreStructV03.rng", "tbx-v3/TBX-Basic_DCA.sch"]],
  ])("%s is valid, and a wrong part of speech would not be", async (format, names) => {
    const schemas = names.map((name) => join(PUBLISHED, name));
    const path = await written([...RICH, ...ARBITRARY.slice(0, 40)], format);
    expect(outside("validate", path, ...schemas)).toEqual([]);
    const spoiled = saved(readFileSync(path, "utf8").replace(">noun<", ">NOUN<"));
    expect(outside("validate", spoiled, ...schemas)).not.toEqual([]);
  });

  test.each([
    ["tbx-v2/TBX-basic-sample.tbx", "fr"],
    ["tbx-v2/basic_sample.tbx", "fr"],
    ["tbx-v3/TBX-basic-sample.tbx", "fr"],
    ["tbx-v3/Basic_Astronomy_DCA_VALID.tbx", "es"],
    ["tbx-v3/Basic_Astronomy_DCT_VALID.tbx", "es"],
    ["tbx-v3/Min_Astronomy_DCA_VALID.tbx", "es"],
  ])("%s gives the pairs that XPath finds", async (name, language) => {
    const path = join(PUBLISHED, name);
    const [sources, targets] = ["en", language].map((code) => outside<[string, boolean][][]>("terms", path, code));
    const pairs = sources.flatMap((terms, at) =>
      terms.flatMap(([source]) =>
        targets[at].flatMap(([target, deprecated]) => (deprecated ? [] : [{ source, target }])),
      ),
    );
    expect(pairs.length).toBeGreaterThan(0);
    expect(await readPairs(path, { source: "en", target: language })).toEqual(pairs);
  });
});
