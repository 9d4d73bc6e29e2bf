import { CHOICES, DEFAULTS, METHODS } from "@phrasalign/aligner";
import { FORMATS } from "@phrasalign/glossary";
import { expect, test } from "vitest";
import { expectRefusal, phrasalign } from "./phrasalign.js";

test("prints the version", () => {
  expect(phrasalign(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test.each(["", "align", "query", "export", "evaluate", "vectors", "map", "synonyms", "analogy"])(
  "the help of %j has examples and fits 80 columns",
  (command) => {
    const { status, stdout } = phrasalign([command, "--help"].filter(Boolean));
    expect(status).toBe(0);
    expect(stdout).toContain("Examples:");
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);

test("help, which loads no package, agrees with the packages", () => {
  const help = phrasalign(["align", "--help"]).stdout.replace(/\s+/g, " ");
  const defaultOf = (option: string): number => Number(new RegExp(`${option} <.*?default: (\\d+)`).exec(help)?.[1]);
  expect(DEFAULTS).toMatchObject({
    top: defaultOf("--top"),
    limit: defaultOf("--limit"),
    maxWords: defaultOf("--max-words"),
    seed: defaultOf("--seed"),
  });
  for (const name of [...Object.keys(FORMATS), ...Object.keys(METHODS), ...Object.values(CHOICES).flat()])
    expect(help).toContain(name);
});

test("suggests what a typing slip meant", () => {
  expectRefusal(phrasalign(["aling"]), "Did you mean align?");
  expectRefusal(phrasalign(["align", "a", "b", "--dictionnary", "c"]), "Did you mean --dictionary?");
});
