import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { codeKey } from "../src/code-key.js";

const manifest = (name, more = {}) => JSON.stringify({ name, version: "1.0.0", files: ["dist", "weights"], ...more });
const FILES = {
  "stage.js": 'import "./near.js"; import "node:fs"; export const run = () => import("@phrasalign/tagger/light");',
  "near.js": 'import "outside";',
  "unrelated.js": "",
  "node_modules/outside/package.json": manifest("outside"),
  "node_modules/@phrasalign/tagger/package.json": manifest("@phrasalign/tagger", {
    dependencies: { "@phrasalign/base": "1" },
  }),
  "node_modules/@phrasalign/tagger/dist/index.js": "",
  "node_modules/@phrasalign/tagger/weights/en.bin": "1",
  "node_modules/@phrasalign/tagger/README.md": "",
  "node_modules/@phrasalign/base/package.json": manifest("@phrasalign/base"),
  "node_modules/@phrasalign/base/dist/deep/file.js": "",
};

function keyWith(changes) {
  const folder = mkdtempSync(join(tmpdir(), "code-key-"));
  for (const [name, text] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return codeKey(pathToFileURL(join(folder, "stage.js")).href);
}

test.each([
  ["near.js", 'import "outside"; 1;'],
  ["node_modules/outside/package.json", manifest("outside", { version: "1.0.1" })],
  ["node_modules/@phrasalign/tagger/dist/index.js", "1;"],
  ["node_modules/@phrasalign/tagger/weights/en.bin", "2"],
  ["node_modules/@phrasalign/base/dist/deep/file.js", "1;"],
])("a change to %s gives a new key", (name, text) => {
  expect(keyWith({ [name]: text })).not.toBe(keyWith({}));
});

test("the key is the same in another folder, and after changes that the stage cannot reach", () => {
  expect(keyWith({ "unrelated.js": "1;", "node_modules/@phrasalign/tagger/README.md": "new" })).toBe(keyWith({}));
});
