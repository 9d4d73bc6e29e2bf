import { readdirSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { modelWithTermbase, SEGMENTS, xliffOf } from "./reviewed-model.js";
import { type Client, expectFailure, newFolder, serving } from "./serving.js";

const uploads = newFolder();
let server: Client;
beforeAll(async () => {
  server = await serving({ models: [modelWithTermbase()] });
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, uploads);
});
afterEach(() => expect(readdirSync(uploads)).toEqual([]));
afterAll(() => vi.unstubAllEnvs());

function formOf(...files: [field: string, name: string, text: string][]): FormData {
  const form = new FormData();
  for (const [field, name, text] of files) form.append(field, new Blob([text]), name);
  return form;
}

test("checks several bilingual files, and says where each term stands", async () => {
  const form = formOf(
    ["memory", "job/a.xlf", xliffOf(SEGMENTS.slice(0, 2))],
    ["memory", "b.xlf", xliffOf(SEGMENTS.slice(2))],
  );
  const { findings, ...counts } = await server.call("verify", form);
  expect(counts).toMatchObject({ sourceLanguage: "en", targetLanguage: "fr", segments: 3, warnings: [] });
  expect(findings).toMatchObject([
    {
      problem: "forbidden",
      file: "job/a.xlf",
      line: 3,
      expected: ["échelle"],
      sourceRange: [4, 11],
      targetRange: [5, 14],
    },
    { problem: "missing", file: "b.xlf", term: "smoker", sourceRange: [10, 16] },
  ]);
});

test("takes the languages that a file names, and else those of the model", async () => {
  const german = await server.call("verify", formOf(["memory", "de.xlf", xliffOf([["A ladder", "Ein Tritt"]], "de")]));
  expect(german.findings).toMatchObject([{ expected: ["Leiter"] }]);
  const bare = await server.call("verify", formOf(["memory", "two.tsv", "A ladder\tUn tabouret\nA smoker\t\n"]));
  expect(bare.untranslated).toBe(1);
  expect(bare.findings).toMatchObject([{ expected: ["échelle"] }]);
});

test("checks documents, and gives the findings as a file", async () => {
  const [source, target] = [0, 1].map((side) => SEGMENTS.map((segment) => segment[side]).join("\n\n"));
  const body = formOf(["source", "guide.txt", source], ["target", "guide.txt", target]);
  const address = `${server.url}/api/models/bees/verify/export?format=`;
  const response = await fetch(`${address}tsv`, { method: "POST", body });
  expect(response.headers.get("content-disposition")).toContain("findings.tsv");
  const rows = (await response.text()).trim().split("\n").slice(1);
  expect(rows.map((row) => row.split("\t").slice(0, 5).join())).toEqual([
    "guide.txt,,2,,forbidden",
    "guide.txt,,3,,missing",
  ]);
  await expectFailure(fetch(`${address}pdf`, { method: "POST", body }), 400, "REQUEST_INVALID", "xlsx");
});

const ENGLISH = SEGMENTS.map(([source]) => source).join("\n\n");

test.each([
  [
    "a copy of the source",
    formOf(["source", "a.txt", ENGLISH], ["target", "b.txt", ENGLISH]),
    422,
    "DELIVERY_UNUSABLE",
    /^b\.txt: no French text/,
  ],
  ["one side alone", formOf(["source", "a.txt", "A ladder"]), 400, "REQUEST_INVALID", /^Send bilingual/],
  ["a cut file", formOf(["memory", "a.xlf", xliffOf(SEGMENTS).slice(0, 200)]), 422, "DELIVERY_UNUSABLE", /^a\.xlf:\d/],
  [
    "another language",
    formOf(["memory", "a.xlf", xliffOf(SEGMENTS, "it")]),
    422,
    "DELIVERY_UNUSABLE",
    /^The termbase: no terms in "it"/,
  ],
])("refuses %s, and names no path of the server", async (_, form, status, code, message) => {
  const response = await server.send("verify", form);
  expect([response.status, await response.json()]).toEqual([status, { code, message: expect.stringMatching(message) }]);
});
