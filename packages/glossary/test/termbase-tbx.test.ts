import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type FormatName, formatTermbase, readTermbase, type Termbase, writeTermbase } from "../src/index.js";
import { lacksPublished, lacksPython, outside, PUBLISHED } from "./outside.js";
import { fixture, folder, saved } from "./scratch.js";
import { termbase } from "./termbases.js";

const EDITIONS = ["tbx2", "tbx3"] as const;
const CORE = { tbx2: ["tbx-v2/TBXcoreStructV02.dtd"], tbx3: ["tbx-v3/TBXcoreStructV03.rng"] };
const BASIC = {
  tbx2: ["tbx-v2/TBXBasiccoreStructV02.dtd", "tbx-v2/TBXBasicRNGV02.rng"],
  tbx3: ["tbx-v3/TBX-Basic_DCA.sch"],
};

async function written(given: Termbase, format: FormatName, languages?: string[]): Promise<string> {
  const path = join(folder, `written.${format}`);
  await writeTermbase(path, given, { format, languages });
  return path;
}

const declaresBasic = (path: string): boolean => readFileSync(path, "utf8").includes('type="TBX-Basic"');

/** Against the core structure, and against TBX-Basic if the file says that it is. */
function errorsOf(path: string, format: "tbx2" | "tbx3"): string[] {
  const schemas = [...CORE[format], ...(declaresBasic(path) ? BASIC[format] : [])];
  return outside("validate", path, ...schemas.map((name) => join(PUBLISHED, name)));
}

test("a client's entry is read with its id, fields, statuses and every language", async () => {
  const { concepts, language } = await readTermbase(fixture("client-termbase.tbx"));
  expect(language).toBe("en");
  expect(concepts).toHaveLength(5);
  expect(concepts[0]).toEqual({
    id: "ACME-001",
    subject: "UI",
    definition: "Control that is clicked to start an action.",
    terms: [
      { language: "en", text: "button" },
      { language: "de", text: "Schaltfläche", status: "preferred", gender: "feminine", notes: ["Approved by client"] },
      { language: "de", text: "Knopf", status: "forbidden" },
      { language: "fr", text: "bouton" },
    ],
  });
});

test.each([...EDITIONS, "jsonl"] as const)("any termbase comes back from %s as it was", async (format) => {
  await fc.assert(
    fc.asyncProperty(termbase, async (given) => {
      expect((await readTermbase(await written(given, format))).concepts).toEqual(given.concepts);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("fields beyond TBX-Basic come back, and the file does not claim that dialect", async () => {
  const read = await readTermbase(fixture("beyond-basic.tbx"));
  expect(read.concepts[0].definition).toBe("Moves H2O uphill.");
  expect(read.concepts.flatMap(({ terms }) => terms.map(({ text, status }) => [text, status]))).toEqual([
    ["water pump", undefined],
    ["pompe à eau", "forbidden"],
    ["pampu", "forbidden"],
  ]);
  const path = await written(JSON.parse(JSON.stringify(read)), "tbx2");
  expect((await readTermbase(path)).concepts).toEqual(read.concepts);
  expect(declaresBasic(path)).toBe(false);
});

test("a changed status or definition replaces the one that was read", async () => {
  const read = await readTermbase(fixture("beyond-basic.tbx"));
  const [pump] = read.concepts;
  const terms = pump.terms.map((term) => ({ ...term, status: "admitted" as const }));
  const xml = await formatTermbase({ concepts: [{ ...pump, definition: "Lifts water.", terms }] }, { format: "tbx2" });
  expect(xml).not.toMatch(/superseded|uphill/);
  expect(xml).toMatch(/Lifts water.*A second definition.*admittedTerm.*admittedTerm/s);
});

test("entries without an id get the same ones at every reading, and a repeated id is numbered", async () => {
  const entry = (id: string, term: string): string =>
    `<termEntry${id}><langSet xml:lang="en"><tig><term>${term}</term></tig></langSet></termEntry>`;
  const ids = async (...entries: string[]): Promise<string[]> =>
    (await readTermbase(saved(`<martif>${entries.join("")}</martif>`))).concepts.map(({ id }) => id);
  const [hive, comb] = await ids(entry("", "hive"), entry("", "comb"));
  expect(await ids(entry("", "comb"), entry("", "hive"), entry("", "hive"))).toEqual([comb, hive, `${hive}-2`]);
  expect(await ids(entry(' id="7"', "a"), entry(' id="7"', "b"), entry(' id="7-2"', "c"))).toEqual(["7", "7-3", "7-2"]);
});

describe.skipIf(lacksPython || lacksPublished)("read by other programs", () => {
  const samples = (lacksPublished ? [] : readdirSync(PUBLISHED, { recursive: true, encoding: "utf8" }))
    .filter((name) => name.endsWith(".tbx"))
    .map((name) => [name, join(PUBLISHED, name)]);

  test.each([...samples, ["the client's termbase", fixture("client-termbase.tbx")]])(
    "%s loses nothing in either edition, and is valid",
    async (_name, source) => {
      const before = outside<string[]>("facts", source);
      expect(before.length).toBeGreaterThan(20);
      for (const format of EDITIONS) {
        const path = await written(await readTermbase(source), format);
        const isAdded = (fact: string): boolean => fact.includes("XCSURI") && !before.includes(fact);
        expect(outside<string[]>("facts", path).filter((fact) => !isAdded(fact))).toEqual(before);
        expect(errorsOf(path, format)).toEqual([]);
      }
    },
    60_000,
  );

  test.each(EDITIONS)("%s is valid with any text and id, as TBX-Basic", async (format) => {
    const concepts = fc
      .sample(termbase, { seed: 2, numRuns: 8 })
      .flatMap((each, at) => each.concepts.map((concept) => ({ ...concept, id: `${concept.id}${at}` })));
    const path = await written({ concepts }, format);
    expect(declaresBasic(path)).toBe(true);
    expect(errorsOf(path, format)).toEqual([]);
  });

  test.each(EDITIONS)("%s is valid with other fields, and without the entry that a link leads to", async (format) => {
    const read = await readTermbase(fixture("beyond-basic.tbx"));
    expect(errorsOf(await written(read, format), format)).toEqual([]);
    const path = await written(read, format, ["sw"]);
    expect(errorsOf(path, format)).toEqual([]);
    expect(readFileSync(path, "utf8")).toContain("water pump (p1)");
  });
});
