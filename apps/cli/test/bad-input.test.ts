import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, folder, phrasalign, save } from "./phrasalign.js";

save("en/a.txt", "The blades of the turbine turn in the wind.");
save("fr/a.txt", "Les pales de la turbine tournent dans le vent.");
save("seed.tsv", "blade\tpale\n");
save("list.txt", "blade\nhub\n");
save("empty.txt", "");
symlinkSync("en", join(folder, "english"), "junction");

test.each([
  ["--top 0", "whole number of 1 or more"],
  ["--max-words 2.5", "whole number"],
  ["--threads 1e3", "from 1 to 256"],
  ["--min-score 50", "from 0 to 1"],
  ["--limit some", '"all"'],
  ["--limit 5 --terms list.txt", "cannot be used with"],
  ["--out=", "It is empty"],
  ["--format pdf", "tsv, csv, xlsx"],
  ["--method best", "fused"],
  ["--source-lang frnch", "frnch"],
  ["--out out.pdf", "extension .pdf"],
  ["--out none/out.tsv", "cannot be written"],
  ["--out fr", "folder"],
  ["--out same.tsv --model ./same.tsv", "both --out and --model"],
  ["--terms list.txt --model list.txt", "would overwrite the list of terms"],
  ["--out english/new.tsv", "inside the source corpus"],
  ["--model fr/a.txt", "inside the target corpus"],
  ["--cache english/new/cache", "inside the source corpus"],
  ["--method ca --measure wmi", "no use for the measure"],
  ["--source-general list.txt --out list.txt", "would overwrite the source's general data"],
])("align refuses %s", (options, words) => {
  expectRefusal(phrasalign(["align", "en", "fr", "--prior", "none", ...options.split(" ")]), words);
});

test.each([
  ["--prior ./nowhere", "nowhere"],
  ["--dictionary none.tsv", "none.tsv: cannot be read"],
  ["--dictionary list.txt", "list.txt:1: one column"],
  ["--terms empty.txt", "no terms"],
  ["--method ca", "needs a dictionary"],
  ["--source-tagger none.tagger", "none.tagger: cannot be read"],
  ["--dictionary empty.txt", "no pairs"],
])("once it knows the corpora, align refuses %s", (options, words) => {
  const known = ["--source-lang", "en", "--target-lang", "fr", "--prior", "none", "--quiet"];
  expectRefusal(phrasalign(["align", "en", "fr", ...known, ...options.split(" ")]), words);
});

test.each([
  ["align en", "target"],
  ["align en nowhere --prior none", "nowhere"],
  ["query none.db blade", "none.db"],
  ["query seed.tsv blade", "seed.tsv"],
  ["export none.db", "none.db"],
  ["export none.db --format word2vec", "Give --out"],
  ["export none.db --out a.vec --top 1", "not vectors"],
  ["evaluate empty.txt seed.tsv", "no pairs"],
  ["evaluate seed.tsv seed.tsv --target-lang frnch", "frnch"],
])("refuses %s", (line, words) => {
  expectRefusal(phrasalign(line.split(" ")), words);
});

// Windows lets only administrators link to a file.
test.skipIf(process.platform === "win32")("an output is not written through a link to an input", () => {
  symlinkSync("seed.tsv", join(folder, "link.tsv"));
  symlinkSync("../list.txt", join(folder, "en/linked.txt"));
  for (const [line, words] of [
    ["align en fr --prior none --dictionary seed.tsv --out link.tsv", "would overwrite the dictionary"],
    ["align en fr --prior none --out en/linked.txt", "inside the source corpus"],
    ["query seed.tsv blade --out link.tsv", "would overwrite the model"],
    ["export seed.tsv --out link.tsv", "would overwrite the model"],
  ])
    expectRefusal(phrasalign(line.split(" ")), words);
});

test("a message passes on no control character", () => {
  expectRefusal(phrasalign(["evaluate", "a\u001b[2J\nb", "seed.tsv"]), "a b: cannot be read");
});

test("PHRASALIGN_DEBUG=1 shows the stack", () => {
  expect(phrasalign(["evaluate", "none.tsv", "seed.tsv"], { PHRASALIGN_DEBUG: "1" }).stderr).toMatch(/\n\s+at /);
});
