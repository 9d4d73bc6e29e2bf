import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { ROOT } from "../root.js";
import { run } from "./run.js";
import { ALIGN_SAMPLE } from "./sample.js";
import { readTarballs } from "./tarballs.js";

export async function checkTarballInstall(folder: string): Promise<void> {
  const paths = (await readTarballs()).map(({ path }) => path);
  await checkInstall(folder, paths);
}

/** Installs from a repository of the working tree, so that changes are checked before they are committed. */
export async function checkGitInstall(folder: string): Promise<void> {
  const repository = join(folder, "phrasalign.git");
  await run("git", ["init", "--bare", repository]);
  const author = ["-c", "user.name=check", "-c", "user.email=check@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args: string[]) =>
    run("git", ["--git-dir", repository, "--work-tree", ".", ...author, ...args], { cwd: ROOT });
  await git("add", "--all");
  await git("commit", "--quiet", "--message", "The working tree");
  await checkInstall(folder, [`git+${pathToFileURL(repository)}`]);
}

async function checkInstall(folder: string, specifiers: string[]) {
  // Users need not have pnpm, so any that this machine has is hidden behind one that fails.
  writeFileSync(join(folder, "pnpm"), "#!/bin/sh\necho 'pnpm: not found' >&2\nexit 127\n", { mode: 0o755 });
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  const cwd = join(folder, "project");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  await run("npm", ["install", "--no-audit", "--prefer-offline", ...specifiers], { cwd, env });

  const command = join(cwd, "node_modules/.bin/phrasalign");
  assert.match(await run(command, ALIGN_SAMPLE, { cwd }), /^royal jelly\tgelée royale\t/m);
  await checkPage(command, cwd);
}

async function checkPage(command: string, cwd: string) {
  const args = ["serve", "bees.db", "--port", "0", "--data", "uploads", "--no-cache"];
  const server = spawn(command, args, { cwd });
  const [closed, errors] = [once(server, "close"), server.stderr.toArray()];
  try {
    const { value: page } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    if (!page) assert.fail(`serve printed no address.\n${(await errors).join("")}`);
    const get = async (path: string) => {
      const response = await fetch(new URL(path, page));
      assert.ok(response.ok, `${response.url} answered ${response.status}.`);
      return response.text();
    };
    const assets = [...(await get("")).matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path]) => path);
    assert.match(assets.join(" "), /\.js\b/, "The page names no script.");
    await Promise.all(assets.map(get));
    assert.match(await get("api/models/bees/translate?term=royal+jelly"), /gelée royale/);
  } finally {
    server.kill();
    await closed;
  }
}
