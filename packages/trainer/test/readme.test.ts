import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the README's example prints what it says", () => {
  const cwd = new URL("..", import.meta.url);
  const example = readFileSync(new URL("README.md", cwd), "utf8").split(/```(?:js)?/)[1];
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example], { cwd }).toString();
  expect(printed).toBe(example.split("// ")[1]);
});
