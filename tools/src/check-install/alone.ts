import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../root.js";
import { run } from "./run.js";
import { readTarballs, type Tarball } from "./tarballs.js";

const HEAVY = /sqlite|redis|bullmq|tensorflow|pdf/;
const LIGHT = ["numeric", "distributional", "bwe", "evaluator", "glossary"];

/**
 * Gives each library a TypeScript project that depends on its tarball alone. One pnpm install serves them all. With
 * hoisting off, a project or package sees only what it declares, which is stricter than npm.
 */
export async function checkAlone(folder: string): Promise<void> {
  const { packageManager, devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const pnpm = (cwd: string, ...args: string[]) => run("npx", ["--yes", packageManager, ...args], { cwd });
  const tarballs = await readTarballs();
  const overrides = Object.fromEntries(tarballs.map(({ path, manifest }) => [manifest.name, `file:${path}`]));
  const workspace = { packages: ["*"], overrides, hoist: false, onlyBuiltDependencies: ["better-sqlite3"] };
  writeFileSync(join(folder, "pnpm-workspace.yaml"), JSON.stringify(workspace));
  writeFileSync(join(folder, "package.json"), "{}");
  const projects = tarballs
    .filter(({ manifest }) => manifest.exports)
    .map(({ manifest }) => createProject(folder, manifest, devDependencies["@types/node"]));
  await pnpm(folder, "install", "--prefer-offline");

  const faults = compile(projects);
  assert.ok(faults === "", faults);
  for (const cwd of projects) await run(process.execPath, ["main.js"], { cwd });
  for (const name of LIGHT) {
    const paths = await pnpm(join(folder, name), "list", "--parseable", "--depth", "Infinity");
    const installed = paths.replaceAll(folder, "");
    assert.ok(installed.includes(`@phrasalign/${name}`), `pnpm does not list ${name}.`);
    assert.doesNotMatch(installed, HEAVY, `${name} pulls in a heavy library:\n${installed}`);
  }
}

function createProject(folder: string, { name, version, exports = {} }: Tarball["manifest"], nodeTypes: string) {
  const project = join(folder, name.split("/")[1]);
  mkdirSync(project);
  const dependencies = { [name]: version, "@types/node": nodeTypes };
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", dependencies }));
  const imports = Object.keys(exports).map(
    (subpath, i) =>
      `import * as entry${i} from "${name}${subpath.slice(1)}";\nok(Object.keys(entry${i}).length > 0);\n`,
  );
  writeFileSync(join(project, "main.ts"), `import { ok } from "node:assert";\n${imports.join("")}`);
  return project;
}

/** Gives the faults as text. Our declarations are checked too, to find types that users lack; other libraries' are not. */
function compile(projects: string[]): string {
  // One program serves all projects, so that shared declarations are read once. Each file resolves from its own folder.
  const program = ts.createProgram(
    projects.map((project) => join(project, "main.ts")),
    {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2022,
      lib: ["lib.es2022.d.ts"],
      types: ["node"],
      typeRoots: [join(projects[0], "node_modules/@types")],
    },
  );
  const faults = program
    .getSourceFiles()
    .filter(({ fileName }) => /\/main\.ts$|\/@phrasalign\//.test(fileName))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  program.emit();
  return ts.formatDiagnostics(faults, ts.createCompilerHost({}));
}
