// Part of every package's suite. It runs the first code block of the package's README, and every `js` block, in an empty
// folder that has the package, the sample and a small model. What a block prints must be what its comments say.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const LANGUAGES = {
  js: { command: [process.execPath, "example.mjs"], promise: /console\.log\(.*\); \/\/ (.*)/g },
  sh: { command: ["sh", "-e", "example.sh"], promise: /^# (.*)/gm },
};

const { name, bin = {}, dependencies = {}, devDependencies = {} } = JSON.parse(readFileSync("package.json", "utf8"));
const examples = [...readFileSync("README.md", "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms)]
  .map(([, language, code]) => ({ language, code }))
  .filter(({ language }, index) => index === 0 || language === "js");
const lacksShell = process.platform === "win32" && examples.some(({ language }) => language === "sh");

function createProject() {
  const folder = mkdtempSync(join(tmpdir(), "phrasalign-readme-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const links = [
    ["datasets", join(import.meta.dirname, "../datasets")],
    [`node_modules/${name}`, "."],
    ...Object.keys({ ...dependencies, ...devDependencies }).map((needed) => [
      `node_modules/${needed}`,
      `node_modules/${needed}`,
    ]),
    ...Object.entries(bin).map(([command, file]) => [`bin/${command}`, file]),
  ];
  for (const [link, target] of links) {
    mkdirSync(dirname(join(folder, link)), { recursive: true });
    symlinkSync(resolve(target), join(folder, link), "junction");
  }
  copyFileSync(join(import.meta.dirname, "../packages/aligner/test/fixtures/format-1.db"), join(folder, "reviewed.db"));
  return folder;
}

// An example may download a model.
test.skipIf(lacksShell).each(examples)(
  "the README's example %$ prints what it says",
  { timeout: 900_000 },
  ({ language, code }) => {
    expect(Object.keys(LANGUAGES)).toContain(language);
    const { command, promise } = LANGUAGES[language];
    const promised = [...code.matchAll(promise)].map(([, line]) => `${line}\n`).join("");
    expect(promised, "an example says what it prints").not.toBe("");
    const cwd = createProject();
    writeFileSync(join(cwd, command.at(-1)), code);
    const env = { ...process.env, PATH: join(cwd, "bin") + delimiter + process.env.PATH };
    expect(execFileSync(command[0], command.slice(1), { cwd, env, encoding: "utf8", stdio: "pipe" })).toBe(promised);
  },
);
