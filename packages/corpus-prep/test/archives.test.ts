import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { listDocuments, prepareCorpus, textOf } from "../src/index.js";
import { fixture, folderOf } from "./folder-of.js";

const [RAIN, SNOW] = [strToU8("Il pleut sur la ville."), strToU8("Il neige sur les toits.")];

async function read(path) {
  const warnings = [];
  const documents = await listDocuments(path, (line) => warnings.push(line));
  const corpus = await prepareCorpus(documents, "fr");
  const text = textOf(corpus, 0, corpus.formIds.length);
  return { names: documents.map(({ name }) => name), text, skipped: corpus.skipped, warnings: warnings.join("\n") };
}

/** The archive with a field of each entry in its directory changed. */
function withField(zip, offset, value) {
  const bytes = Buffer.from(zip);
  for (let at = bytes.indexOf("PK\x01\x02"); at >= 0; at = bytes.indexOf("PK\x01\x02", at + 1)) {
    bytes.writeUInt32LE(value, at + offset);
  }
  return bytes;
}
const FIELD = { flagsAndMethod: 8, checksum: 16, size: 24 };

test("each member of an archive is a document of its own, and is named when it is left out", async () => {
  const zip = zipSync({
    "docs/pain.odt": fixture("bread.odt"),
    "docs/cut.docx": fixture("bread.docx").subarray(0, 900),
    "inner.zip": zipSync({ "../été.txt": RAIN, "snow.txt": [SNOW, { level: 0 }] }),
    "logo.png": RAIN,
    "twice.txt": RAIN,
    "__MACOSX/._pain.odt": SNOW,
  });
  const folder = folderOf({ "all.zip": zip });
  for (const path of [folder, join(folder, "all.zip")]) {
    const { names, text, skipped, warnings } = await read(path);
    const members = ["docs/cut.docx", "docs/pain.odt", "inner.zip/../été.txt", "inner.zip/snow.txt"];
    expect(names).toEqual(members.map((name) => `all.zip/${name}`));
    expect(text).toMatch(/levain.*Il pleut.*Il neige/s);
    expect(skipped).toEqual([{ name: "all.zip/docs/cut.docx", cause: expect.stringContaining("not DOCX") }]);
    expect(warnings).toMatch(/all\.zip\/logo\.png.*not text.*all\.zip\/twice\.txt.*exact copy/s);
  }
});

const one = (name = "a.txt") => zipSync({ [name]: SNOW });
const nested = (depth) => (depth === 1 ? one() : zipSync({ "in.zip": nested(depth - 1) }));
const LARGE = withField(zipSync({ "a.txt": SNOW, "b.txt": SNOW }), FIELD.size, 600 * 2 ** 20);

test.each([
  [/x\.zip is .*more than 1024 MiB/, LARGE],
  [/x\.zip is .*more than 1024 MiB/, zipSync({ "in.zip": LARGE })],
  [/x\.zip\/a\.md is .*more than 16 MiB/, withField(one("a.md"), FIELD.size, 17 * 2 ** 20)],
  [/x\.zip\/a\.txt is .*damaged/, withField(zipSync({ "a.txt": new Uint8Array(1e6) }), FIELD.size, 10)],
  [/x\.zip\/a\.txt is .*damaged/, withField(one(), FIELD.checksum, 0)],
  [/x\.zip\/a\.txt is .*password/, withField(one(), FIELD.flagsAndMethod, 0x8_0001)],
  [/x\.zip\/a\.txt is .*other than Deflate/, withField(one(), FIELD.flagsAndMethod, 0xe_0000)],
  [/x\.zip\/in\.zip\/in\.zip\/in\.zip is .*more than 3 deep/, nested(4)],
  [/x\.zip is .*not ZIP/, one().subarray(0, 50)],
  [/x\.zip is .*empty/, zipSync({})],
])("%s, and the rest is read", async (warning, zip) => {
  const { names, warnings } = await read(folderOf({ "rain.txt": RAIN, "x.zip": zip }));
  expect(names).toEqual(["rain.txt"]);
  expect(warnings).toMatch(warning);
});

// Other systems allow no such names.
test.runIf(process.platform === "linux")("files and folders with Latin-1 names are read", async () => {
  const folder = folderOf({});
  const latin1 = (name) => Buffer.concat([Buffer.from(folder), Buffer.from(`/${name}`, "latin1")]);
  mkdirSync(latin1("météo"));
  writeFileSync(latin1("météo/été.txt"), RAIN);
  writeFileSync(latin1("météo/févr.zip"), one());
  const { names, text } = await read(folder);
  expect(names).toEqual(["météo/févr.zip/a.txt", "météo/été.txt"]);
  expect(text).toMatch(/Il neige.*Il pleut/s);
  // As a command's argument arrives.
  expect((await read(latin1("météo/été.txt").toString())).names).toEqual(["été.txt"]);
});
