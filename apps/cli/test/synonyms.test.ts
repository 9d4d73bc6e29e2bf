import { homedir } from "node:os";
import { expect, test } from "vitest";
import { phrasalign, save } from "./phrasalign.js";

const TEXT = "The wind farm is large. A wind park is near. The turbine turns. The car is red. An automobile is fast. ";
const corpus = save("energy.txt", TEXT.repeat(6));

/** The pairs of a term and its best synonym. */
function synonyms(args: string[], env?: NodeJS.ProcessEnv): string[][] {
  const { status, stdout, stderr } = phrasalign(["synonyms", corpus, "--lang", "en", "--top", "1", ...args], env);
  expect(status, stderr).toBe(0);
  const [, ...rows] = stdout.trim().split("\n");
  return rows.map((row) => row.split("\t").slice(0, 2));
}

test("--terms adds to the typed terms, --thesaurus replaces words, and --lengths variable also phrases", () => {
  const thesaurus = save("thesaurus.tsv", "farm\tpark\nautomobile\tcar\nturbine\twind farm\n");
  const args = ["car", "--terms", save("terms.txt", "wind park\nturbine\n"), "--thesaurus", thesaurus];
  const sameLength = [
    ["car", "automobile"],
    ["wind park", "wind farm"],
  ];
  expect(synonyms([...args, "--lengths", "same"])).toEqual(sameLength);
  expect(synonyms([...args, "--lengths", "variable"])).toEqual([...sameLength, ["turbine", "wind farm"]]);
});

test("--tokens gives the vectors by which terms are compared", () => {
  const sentence = {
    words: ["car", "turbine", "automobile"],
    vectors: [
      [1, 0.1, 0],
      [1, 0, 0],
      [0, 0, 1],
    ],
  };
  const tokens = save("tokens.jsonl", JSON.stringify(sentence));
  expect(synonyms(["car", "--method", "sum", "--tokens", tokens])).toEqual([["car", "turbine"]]);
});

// The real home, where the other suites keep the model.
const env = { HOME: homedir(), XDG_CACHE_HOME: process.env.XDG_CACHE_HOME };

test("the default method knows synonyms from the pretrained model, also of a word that the corpus lacks", {
  timeout: 900_000,
}, () => {
  expect(synonyms(["car", "wind farm", "motorcar", "--prior", "small", "--no-cache"], env)).toEqual([
    ["car", "automobile"],
    ["wind farm", "wind park"],
    ["motorcar", expect.stringMatching(/^(car|automobile)$/)],
  ]);
});

test("it works without a pretrained model, and each method refuses the other's options", () => {
  expect(synonyms(["wind farm", "--prior", "none"])).toEqual([["wind farm", "wind park"]]);
  const refusal = (options: string) => phrasalign(["synonyms", corpus, "car", ...options.split(" ")]).stderr;
  expect(refusal("--method fused --epochs 2")).toContain("The method fused has no use for the epochs option");
  expect(refusal("--method mean --prior none")).toContain("The method mean has no use for the prior option");
});

test("--contextual finds a synonym that the corpus is too small to show", { timeout: 900_000 }, () => {
  expect(synonyms(["car", "--contextual", "small", "--no-cache"], env)).toEqual([["car", "automobile"]]);
});
