import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../root.js";
import { run } from "./run.js";
import { readTarballs } from "./tarballs.js";

const program = (name: string) => join(ROOT, "tools/node_modules/.bin", name);
const SHIPPED = /^package\/(package\.json|README\.md|CHANGELOG\.md|LICENSE|NOTICE|(bin|dist|onnxruntime|weights)\/.+)$/;

export async function lintTarballs(): Promise<void> {
  for (const { path, manifest } of await readTarballs()) {
    const files = (await run("tar", ["-tzf", path])).trim().split("\n");
    for (const file of files) assert.ok(SHIPPED.test(file) && !file.includes(".test."), `${path} holds ${file}.`);
    const hasNotice = existsSync(join(ROOT, "packages", manifest.name.split("/")[1], "NOTICE"));
    const needed = ["README.md", "LICENSE", ...(hasNotice ? ["NOTICE"] : [])];
    for (const file of needed) assert.ok(files.includes(`package/${file}`), `${path} lacks ${file}.`);
    await run(program("publint"), [path, "--strict"]);
    if (manifest.exports) await run(program("attw"), [path, "--profile", "esm-only", "--no-definitely-typed"]);
  }
}
