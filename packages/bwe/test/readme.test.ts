import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the README's example translates a word that its dictionary lacks", () => {
  const [, input] = readFileSync(new URL("../README.md", import.meta.url), "utf8").split(/```(?:js)?/);
  const options = { cwd: import.meta.dirname, input, encoding: "utf8" } as const;
  expect(input).toContain(`// ${execFileSync(process.execPath, ["--input-type=module"], options)}`);
});
