import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { initSync, parse } from "es-module-lexer";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files?: readonly string[];
  readonly dependencies?: Record<string, string>;
}

/** Our packages count by their content, since a checkout changes them under one version. Others count by version. */
const OWN_SCOPE = "@phrasalign/";

/** Every stage imports this package, which changes no result. */
const RUNNER = "@phrasalign/pipeline";

const digestOf = (parts: readonly (string | Uint8Array)[]): string =>
  parts.reduce((hash, part) => hash.update(`${part.length};`).update(part), createHash("sha256")).digest("hex");

function remembered<Value>(compute: (path: string) => Value): (path: string) => Value {
  const known = new Map<string, Value>();
  return (path) => {
    if (!known.has(path)) known.set(path, compute(path));
    return known.get(path) as Value;
  };
}

/** The key of a package as `file` finds it. An optional one may be absent. */
function dependencyKey(name: string, file: string): string {
  if (name === RUNNER) return name;
  const places = createRequire(file).resolve.paths(`${name}/package.json`) ?? [];
  const folder = places.map((place) => join(place, name)).find((path) => existsSync(join(path, "package.json")));
  return folder ? packageKey(realpathSync(folder)) : name;
}

/** All that a package ships to run, weights included, and its dependencies. */
const packageKey: (folder: string) => string = remembered((folder) => {
  const manifest = join(folder, "package.json");
  const { name, version, files = [], dependencies = {} }: Manifest = JSON.parse(readFileSync(manifest, "utf8"));
  if (!name.startsWith(OWN_SCOPE)) return `${name}@${version}`;
  const shipped = files
    .filter((entry) => statSync(join(folder, entry), { throwIfNoEntry: false })?.isDirectory())
    .flatMap((entry) => readdirSync(join(folder, entry), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".d.ts"))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .sort();
  return digestOf([
    ...shipped.flatMap((path) => [path, readFileSync(join(folder, path))]),
    ...Object.keys(dependencies)
      .sort()
      .map((needed) => dependencyKey(needed, manifest)),
  ]);
});

const readModule = remembered((file) => {
  const text = readFileSync(file, "utf8");
  initSync();
  const names = parse(text)[0].flatMap(({ n: name }) => (name && !isBuiltin(name) ? [name] : []));
  const packageOf = (name: string): string => name.split("/", name.startsWith("@") ? 2 : 1).join("/");
  return {
    digest: digestOf([
      text,
      ...names.filter((name) => !name.startsWith(".")).map((name) => dependencyKey(packageOf(name), file)),
    ]),
    files: names.filter((name) => name.startsWith(".")).map((name) => resolve(dirname(file), name)),
  };
});

/** A test runner loads a package's sources, while its threads load the build. */
export const builtModule = (module: string): string => module.replace(/^(.*)\/src\/(.*)\.ts$/, "$1/dist/$2.js");

/** A hash of the code behind a module's URL: the module, the files that it leads to, and the packages that they import. */
export const codeKey: (module: string) => string = remembered((module) => {
  const files = new Set([fileURLToPath(builtModule(module))]);
  for (const file of files) for (const imported of readModule(file).files) files.add(imported);
  return digestOf(Array.from(files, (file) => readModule(file).digest));
});
