// Imported for its effect: the graphs of a test file's tiny models stay out of the user's cache.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "embedder-assets-"));
process.env.HF_ASSETS_CACHE = folder;
// Windows removes no file that the runtime has mapped, and its process outlives the tests.
if (process.platform !== "win32") afterAll(() => rmSync(folder, { recursive: true }));
