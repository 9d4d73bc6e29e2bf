import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../src/root.js";

const FILES = {
  "bwe/src/first.ts": 'import type { Second } from "./second.js"; export type First = Second[];',
  "bwe/src/second.ts": 'import type { First } from "./first.js"; export type Second = { first: First };',
  "trainer/src/left/user.ts": 'import "../right/leaf.js";',
  "trainer/src/left/leaf.ts": "export {};",
  "trainer/src/right/user.ts": 'import "../left/leaf.js";',
  "trainer/src/right/leaf.ts": "export {};",
  "termbase/src/up.ts": 'import "@phrasalign/fused";',
  "fused/src/down.ts": 'import "@phrasalign/model";',
  "model/src/up.ts": 'import "@phrasalign/fused";',
  "model/src/by-path.ts": 'import "../../trainer/src/left/leaf.js";',
  "pipeline/src/stage.ts": 'import "@phrasalign/bwe";',
  "newcomer/src/index.ts": 'import "@phrasalign/bwe";',
};

const CRUISER = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");

function createWorkspace() {
  const folder = mkdtempSync(join(tmpdir(), "phrasalign-imports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (file, text) => {
    mkdirSync(dirname(join(folder, "packages", file)), { recursive: true });
    writeFileSync(join(folder, "packages", file), text);
  };
  for (const [file, text] of Object.entries(FILES)) write(file, text);
  mkdirSync(join(folder, "node_modules/@phrasalign"), { recursive: true });
  for (const name of ["bwe", "fused", "model"]) {
    write(`${name}/package.json`, JSON.stringify({ exports: "./dist/index.js" }));
    write(`${name}/dist/index.js`, "");
    symlinkSync(join(folder, "packages", name), join(folder, "node_modules/@phrasalign", name), "junction");
  }
  return folder;
}

test("circles and imports against the layers are refused, and nothing else", () => {
  const args = ["--config", join(ROOT, ".dependency-cruiser.js"), "--output-type", "err", "packages"];
  const env = { ...process.env, NO_COLOR: "1" };
  const cwd = createWorkspace();
  const { status, stdout } = spawnSync(process.execPath, [CRUISER, ...args], { cwd, env, encoding: "utf8" });
  expect(
    [...stdout.matchAll(/error (\S+): packages\/(\S+)/g)].map(([, rule, from]) => `${rule} ${from}`).sort(),
  ).toEqual([
    "lower-layers-only model/src/up.ts",
    "lower-layers-only termbase/src/up.ts",
    "no-file-circle bwe/src/first.ts",
    "no-folder-circle trainer/src/left",
    "no-folder-circle trainer/src/right",
    "no-path-out-of-package model/src/by-path.ts",
    "package-without-layer newcomer/src/index.ts",
    "pipeline-without-stages pipeline/src/stage.ts",
  ]);
  expect(status).not.toBe(0);
});
