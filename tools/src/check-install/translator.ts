import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../root.js";
import { run } from "./run.js";
import { ALIGN_SAMPLE } from "./sample.js";
import { readTarballs } from "./tarballs.js";

const UNWANTED = /redis|bullmq|tensorflow|pdf/i;

const APP = `
import { loadModel, openReview, translate } from "@phrasalign/translator";

const bestFor = (term) => translate(loadModel("bees.db"), [term])[0].translations[0].target;
console.log(bestFor("royal jelly"));
const review = openReview("bees.db");
review.decide([{ source: "royal jelly", target: "lait d'abeille", status: "accepted" }]);
review.close();
console.log(bestFor("royal jelly"));
`;

/** The paths of a package's tarball, and of those that it depends on at any depth. */
async function tarballsFor(name: string): Promise<string[]> {
  const tarballs = new Map((await readTarballs()).map((tarball) => [tarball.manifest.name, tarball]));
  const needed = new Set([name]);
  for (const each of needed) {
    for (const next of Object.keys(tarballs.get(each)?.manifest.dependencies ?? {})) needed.add(next);
  }
  return [...needed].flatMap((each) => tarballs.get(each)?.path ?? []);
}

/**
 * Installs only the translator, and there opens, translates and reviews a model that the workspace saved. It needs an
 * install of its own: in one shared with the aligner, pnpm gives the pipeline's optional Redis client to every project.
 */
export async function checkTranslator(cwd: string): Promise<void> {
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ type: "module" }));
  await run("npm", ["install", "--no-audit", "--prefer-offline", ...(await tarballsFor("@phrasalign/translator"))], {
    cwd,
  });
  const installed = Object.keys(JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8")).packages);
  const unwanted = installed.filter((path) => UNWANTED.test(path));
  assert.ok(unwanted.length === 0, `The translator pulls in ${unwanted.join(", ")}.`);

  await run(process.execPath, [CLI, ...ALIGN_SAMPLE], { cwd });
  writeFileSync(join(cwd, "app.js"), APP);
  assert.equal(await run(process.execPath, ["app.js"], { cwd }), "gelée royale\nlait d'abeille\n");
}
