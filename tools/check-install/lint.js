import assert from "node:assert/strict";
import { join } from "node:path";
import { run } from "./run.js";
import { readTarballs } from "./tarballs.js";

const program = (name) => join(import.meta.dirname, "../node_modules/.bin", name);
const SHIPPED = /^package\/(package\.json|README\.md|CHANGELOG\.md|LICENSE|NOTICE|(bin|dist|weights)\/.+)$/;

export async function lintTarballs() {
  for (const { path, manifest } of await readTarballs()) {
    const files = (await run("tar", ["-tzf", path])).trim().split("\n");
    for (const file of files) assert.ok(SHIPPED.test(file) && !file.includes(".test."), `${path} holds ${file}.`);
    const needed = ["README.md", "LICENSE", ...(manifest.name === "@phrasalign/languages" ? ["NOTICE"] : [])];
    for (const file of needed) assert.ok(files.includes(`package/${file}`), `${path} lacks ${file}.`);
    await run(program("publint"), [path, "--strict"]);
    if (manifest.exports) await run(program("attw"), [path, "--profile", "esm-only", "--no-definitely-typed"]);
  }
}
