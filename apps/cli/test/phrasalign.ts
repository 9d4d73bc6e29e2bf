import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const BIN: string = fileURLToPath(new URL("../bin/phrasalign.js", import.meta.url));
export const SAMPLE: string = fileURLToPath(new URL("../../../datasets/sample", import.meta.url));

/** The working folder of every run, and its home, so that no test touches the user's cache. */
export const folder: string = mkdtempSync(join(tmpdir(), "phrasalign-cli-"));
export const ENV: NodeJS.ProcessEnv = {
  ...process.env,
  HOME: folder,
  XDG_CACHE_HOME: join(folder, "user-cache"),
  LOCALAPPDATA: join(folder, "user-cache"),
  PHRASALIGN_DEBUG: "",
};
afterAll(() => rmSync(folder, { recursive: true }));

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built program, as a user would. */
export function phrasalign(args: readonly string[], env: NodeJS.ProcessEnv = {}): Run {
  const options = { cwd: folder, env: { ...ENV, ...env }, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr };
}

export function save(name: string, text: string): string {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return name;
}

/** A refusal is one line, with no progress before it and no result. */
export function expectRefusal(run: Run, words: string): void {
  expect(run.stderr).toMatch(/^error: [^\n]+\n$/);
  expect(run.stderr).toContain(words);
  expect(run.stderr).not.toContain("PHRASALIGN_DEBUG");
  expect(run).toMatchObject({ status: 1, stdout: "" });
}
