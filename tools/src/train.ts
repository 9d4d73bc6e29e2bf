// Trains all weights that ship, from nothing, and the same ones every time.
//   node tools/train.js [taggers] [termhood] [rankers] [synonyms] [--set none|small|labse]... [--ablate]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { withRun } from "@phrasalign/aligner/training";
import { CACHE } from "./cache-folder.js";
import { choose } from "./choose.js";
import { manualsPath } from "./manuals/folder.js";
import { writeManuals } from "./manuals/write-manuals.js";
import { printAblation } from "./train/rankers/ablate.js";
import { PRIORS } from "./train/rankers/corpora.js";
import { FITTING, trainRankers } from "./train/rankers/train-rankers.js";
import { pivotedCorpora } from "./train/synonyms/corpora.js";
import { SYNONYM_FITTING, trainSynonyms } from "./train/synonyms.js";
import { trainTermhood } from "./train/termhood.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { set: { type: "string", multiple: true, default: [] }, ablate: { type: "boolean" } },
});

/** In order: the taggers make the candidates that the others learn from. */
const STEPS: Record<string, () => unknown> = {
  // In a process of its own, so that this one has loaded no earlier weights.
  taggers: () => execFileSync(process.execPath, [join(import.meta.dirname, "train-tagger.js")], { stdio: "inherit" }),
  async termhood() {
    writeManuals();
    await trainTermhood();
  },
  async rankers() {
    writeManuals();
    for (const set of choose("set", values.set, PRIORS)) {
      const lists = await withRun({ cache: CACHE }, (run) => trainRankers(set, manualsPath(".corpora"), run));
      console.error(`${set}: ${lists.words.length} words and ${lists.terms.length} terms`);
      for (const level of values.ablate ? (["words", "terms"] as const) : [])
        printAblation(`${set} ${level}`, lists[level], FITTING[level]);
    }
  },
  async synonyms() {
    writeManuals();
    await withRun({ cache: CACHE }, async (run) => {
      const corpora = await pivotedCorpora(manualsPath(".corpora"), run);
      for (const set of choose("set", values.set, PRIORS).filter((name) => name !== "small")) {
        const lists = await trainSynonyms(set, corpora, run);
        console.error(`${set}: ${lists.length} terms with or without synonyms`);
        if (values.ablate) printAblation(`${set} synonyms`, lists, SYNONYM_FITTING);
      }
    });
  },
};

const chosen = choose("step", positionals, STEPS);
for (const [name, train] of Object.entries(STEPS)) if (chosen.includes(name)) await train();
