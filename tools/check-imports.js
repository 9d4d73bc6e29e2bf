#!/usr/bin/env node
// Checks that imports point one way. Prints each breach as FILE:LINE, and exits with 1 if there is any.
//   check-imports.js [ROOT]
import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";

const SCOPE = "@phrasalign/";
const STAGES = ["corpus-prep", "distributional", "bwe", "embedder", "phrase-encoders", "trainer", "glossary"];

/** What each package may import. An app may import any package, and no package may import an app. */
const ALLOWED = new Map([
  ["numeric", []],
  ["store", []],
  ["decoding", []],
  ["languages", []],
  ["corpus", ["languages"]],
  ...STAGES.map((stage) => [stage, [...STAGES, "languages", "corpus", "numeric", "decoding"]]),
  ["evaluator", [...STAGES, "languages", "corpus", "numeric"]],
  ...["pipeline", "model", "termbase", "fused", "methods", "translator", "aligner"].map((name, at, all) => [
    name,
    [...STAGES, "numeric", "store", "decoding", "embedder", "corpus", ...all.slice(0, at)],
  ]),
]);

const root = resolve(process.argv[2] ?? join(import.meta.dirname, ".."));
const breaches = [];
const edges = [];

function* importsIn(folder) {
  const extensions = [".ts", ".tsx", ".mts", ".cts", ".js", ".mjs", ".cjs"];
  for (const file of ts.sys.readDirectory(folder, extensions, ["node_modules", "dist"], ["**/*"])) {
    const text = readFileSync(file, "utf8");
    for (const { fileName, pos } of ts.preProcessFile(text, true, true).importedFiles) {
      yield { file, specifier: fileName, place: `${relative(root, file)}:${text.slice(0, pos).split("\n").length}` };
    }
  }
}

function checkPackage(manifestPath) {
  const folder = resolve(dirname(manifestPath));
  const manifest = JSON.parse(readFileSync(manifestPath, "utf8"));
  const from = manifest.name.replace(SCOPE, "");
  const isApp = dirname(folder) === join(root, "apps");
  if (!isApp && !ALLOWED.has(from)) {
    breaches.push(`${relative(root, manifestPath)}:1: ${from} has no layer. Give it one in tools/check-imports.js.`);
    return;
  }
  const shipped = { ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.optionalDependencies };
  for (const { file, specifier, place } of importsIn(folder)) {
    if (/^[./]/.test(specifier) && !(resolve(dirname(file), specifier) + sep).startsWith(folder + sep)) {
      breaches.push(`${place}: "${specifier}" leaves ${from}. Import the other package by its name.`);
    }
    const to = specifier.startsWith(SCOPE) ? specifier.split("/")[1] : from;
    if (to === from) continue;
    const isTest = /\.test\.\w+$|^test[\\/]/.test(relative(folder, file));
    if (!shipped[SCOPE + to] && !(isTest && manifest.devDependencies?.[SCOPE + to])) {
      breaches.push(`${place}: ${SCOPE}${to} is not a dependency of ${from}. Declare it in package.json.`);
    }
    if (isApp || ALLOWED.get(from).includes(to)) edges.push({ from, to, place });
    else breaches.push(`${place}: ${from} may not import ${to}. Move this code to a package that may.`);
  }
}

function reaches(start, goal) {
  const seen = new Set([start]);
  for (const name of seen) for (const { from, to } of edges) if (from === name) seen.add(to);
  return seen.has(goal);
}

const manifests = ts.sys.readDirectory(root, [".json"], [], ["packages/*/package.json", "apps/*/package.json"]);
if (manifests.length === 0) breaches.push(`${root}: no packages found. Name the root of the repository.`);
for (const manifest of manifests) checkPackage(manifest);
for (const { from, to, place } of edges) {
  if (reaches(to, from)) breaches.push(`${place}: ${from} imports ${to}, which leads back to it. Break the cycle.`);
}
for (const breach of breaches) console.error(breach);
process.exitCode = breaches.length > 0 ? 1 : 0;
