import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runScript } from "../test/child-process.js";
import { temporaryFolder } from "../test/temporary-folder.js";

test("the README's example prints what it says", async () => {
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const example = readme.split(/```(?:ts)?/)[1].replace(/import (.*) from .*/, "const $1 = store;");
  const { output } = await runScript(`process.chdir(args[0]); ${example}`, temporaryFolder());
  expect(output).toBe(/console\.log.* \/\/ (.*)/.exec(example)?.[1]);
});
