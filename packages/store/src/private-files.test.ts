import { chmodSync, readdirSync, statSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CONTENTS, reviewedModel, someDecisions } from "../test/reviewed-model.js";
import { temporaryFolder } from "../test/temporary-folder.js";
import { keepToWriters, openCache, openDecisions, writeModel } from "./index.js";

const withModes = test.skipIf(process.platform === "win32");
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const modeOf = (path) => statSync(path).mode & 0o777;

function expose(folder) {
  for (const path of filesIn(folder)) chmodSync(path, 0o644);
}

withModes("a model and its damaged copies are private, also those that were not", () => {
  const path = reviewedModel(2, someDecisions(1));
  const folder = dirname(path);
  expect(modeOf(path)).toBe(0o600);
  truncateSync(path, 20000);
  for (let save = 0; save < 2; save++) {
    expose(folder);
    writeModel(path, CONTENTS);
    expect(filesIn(folder).map(modeOf)).toEqual([0o600, 0o600]);
  }
  expose(folder);
  const file = openDecisions(path);
  file.write(someDecisions(2));
  file.close();
  expect(modeOf(path)).toBe(0o600);
});

withModes("the cache is private in a folder that is not, also one that existed", () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o755);
  for (let round = 0; round < 2; round++) {
    expose(folder);
    openCache(folder).close();
    expect([folder, ...filesIn(folder)].map(modeOf)).toEqual([0o755, 0o600]);
  }
});

withModes.each([
  [0o755, 0o700],
  [0o775, 0o770],
  [0o777, 0o777],
])("a shared folder stays open only to those who can write to it (%d)", (before, after) => {
  const folder = temporaryFolder();
  chmodSync(folder, before);
  keepToWriters(folder);
  expect(modeOf(folder)).toBe(after);
});
