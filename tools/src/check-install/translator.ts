import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../root.js";
import { run } from "./run.js";
import { ALIGN_SAMPLE } from "./sample.js";

const APP = `
import { loadModel, openReview, translate } from "@phrasalign/translator";

const bestFor = (term) => translate(loadModel("bees.db"), [term])[0].translations[0].target;
console.log(bestFor("royal jelly"));
const review = openReview("bees.db");
review.decide([{ source: "royal jelly", target: "lait d'abeille", status: "accepted" }]);
review.close();
console.log(bestFor("royal jelly"));
`;

/** In a project that has only the translator, opens a model that the workspace saved, translates and reviews. */
export async function checkTranslator(cwd: string): Promise<void> {
  await run(process.execPath, [CLI, ...ALIGN_SAMPLE], { cwd });
  writeFileSync(join(cwd, "app.js"), APP);
  assert.equal(await run(process.execPath, ["app.js"], { cwd }), "gelée royale\nlait d'abeille\n");
}
