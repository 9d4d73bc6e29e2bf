import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { expectRefusal, folder, phrasalign, SAMPLE, save } from "./phrasalign.js";

const CLIENT = `<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX-Basic" xml:lang="en"><martifHeader><fileDesc><sourceDesc><p>Client</p></sourceDesc></fileDesc></martifHeader>
<text><body><termEntry id="B-1"><descrip type="definition">Where a colony lives.</descrip>
<langSet xml:lang="en"><tig><term>hive</term><admin type="customerSubset">Apiary Ltd</admin></tig></langSet>
<langSet xml:lang="fr"><tig><term>habitat</term></tig>
<tig><term>ruche</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig></langSet>
<langSet xml:lang="de"><tig><term>Beute</term></tig></langSet></termEntry></body></text></martif>`;

const [EN, FR] = ["en", "fr"].map((language) => join(SAMPLE, language));
const align = (...args: string[]) => phrasalign(["align", ...args, "--prior", "none", "--model", "bees.db"]);
const rowsOf = (args: string[]): string[][] =>
  phrasalign(args)
    .stdout.trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));

beforeAll(() => {
  expect(align(EN, FR, "--limit", "20", "--termbase", save("client.tbx", CLIENT), "--out", "out.tbx").status).toBe(0);
});

test("a client's termbase passes through align and export, ahead of the proposals", () => {
  const written = readFileSync(join(folder, "out.tbx"), "utf8");
  for (const kept of [
    'id="B-1"',
    "Where a colony lives.",
    "Apiary Ltd",
    "Beute",
    "deprecatedTerm",
    "<term>miel</term>",
  ]) {
    expect(written).toContain(kept);
  }
  expect(written.match(/<term>ruche<\/term>/g)).toHaveLength(1);
  expect(phrasalign(["export", "bees.db", "--format", "tbx"]).stdout).toBe(written);
  const sheet = rowsOf(["export", "bees.db", "--accepted", "--languages", "en,de"]);
  expect([sheet.length, sheet[1].includes("Beute"), sheet[1].includes("habitat")]).toEqual([2, true, false]);
  expectRefusal(align(EN, FR, "--termbase", "client.tbx", "--out", "client.tbx"), "the termbase");
});

test("an edited sheet is imported, and undone from the history", () => {
  const first = (): string => rowsOf(["query", "bees.db", "hive"])[1][1];
  const sheet = phrasalign(["export", "bees.db", "--accepted", "--concepts", "--format", "csv"]).stdout;
  const edited = save("edited.csv", sheet.replace("habitat", "logis"));
  expect(phrasalign(["import", "bees.db", edited, "--by", "Client"]).stderr).toContain("changed 1");
  expect(first()).toBe("logis");
  const [step, , by] = rowsOf(["history", "bees.db"])[1];
  expect(by).toBe("Client");
  expectRefusal(phrasalign(["history", "bees.db", "--undo", "1"]), "changed again");
  expect(phrasalign(["history", "bees.db", "--undo", step, "--partly"]).stderr).toBe("Undid: Imported 1 concept\n");
  expect(first()).toBe("habitat");
});

test("aligning again reports and lists the new terms, and another pair is added", () => {
  const added = Number(/(\d+) new, \d+ gone/.exec(align(EN, FR, "--limit", "25").stderr)?.[1]);
  expect(added).toBeGreaterThanOrEqual(5);
  expect(rowsOf(["export", "bees.db", "--new", "--top", "1"])).toHaveLength(1 + added);
  align(FR, EN, "--limit", "5");
  expect(rowsOf(["query", "bees.db", "honey", "--pair", "en-fr"])[1][1]).toBe("miel");
  expect(phrasalign(["export", "bees.db"]).stderr).toContain("also holds en-fr");
  expectRefusal(phrasalign(["cluster", "bees.db", "--pair", "de"]), "Choose from en-fr, fr-en");
});
