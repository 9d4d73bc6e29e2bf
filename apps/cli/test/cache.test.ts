import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, folder, phrasalign, SAMPLE, save } from "./phrasalign.js";

const ALIGN = ["align", "growing", join(SAMPLE, "fr"), "--prior", "none", "--limit", "50"];
const shown = (...args) => phrasalign(["cache", "--cache", "kept", ...args]).stdout;
const documentsRead = () => Number(/^documents +(\d+)/m.exec(shown())[1]);

test("only a new document is read, and the cache can be shown, limited and cleared", () => {
  expect(shown()).toBe("kept: no cache yet\n");
  cpSync(join(SAMPLE, "en"), join(folder, "growing"), { recursive: true });
  phrasalign([...ALIGN, "--cache", "kept"]);
  const before = documentsRead();
  save("growing/0-new.txt", "The smoker calms the colony. A cool smoker needs dry fuel, such as pine needles.");
  const grown = phrasalign([...ALIGN, "--cache", "kept"]);
  expect(grown.stderr).toContain("Tagging the target corpus: cached");
  expect(documentsRead()).toBe(before + 1);
  expect(grown.stdout).toBe(phrasalign([...ALIGN, "--no-cache"]).stdout);

  expect(shown("--limit", "1MB")).toMatch(/^kept: (0\.\d|1\.0) MB, of at most 1\.0 MB\n/);
  expect(phrasalign([...ALIGN, "--cache", "kept"]).stdout).toBe(grown.stdout);
  expect(shown("clear")).toBe("kept: empty, of at most 1.0 MB\n");
}, 120_000);

test("a limit needs its unit", () => {
  expectRefusal(phrasalign(["cache", "--limit", "5"]), "such as 500MB");
});
