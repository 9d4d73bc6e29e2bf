import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const optionsIn = (path: string): string[] =>
  readFileSync(new URL(path, import.meta.url), "utf8").match(/--[a-z][a-z-]*/g) ?? [];

test("every option in docs/commands.md is named by a test that does more than read the help", () => {
  const tests = readdirSync(new URL(".", import.meta.url), { recursive: true, encoding: "utf8" }).filter(
    (name) => name.endsWith(".test.ts") && name !== "help.test.ts",
  );
  const tested = new Set([...tests.flatMap(optionsIn), "--help"]);
  const documented = optionsIn("../../../docs/commands.md");
  expect(documented).toContain("--dictionary");
  expect([...new Set(documented)].filter((option) => !tested.has(option))).toEqual([]);
});
