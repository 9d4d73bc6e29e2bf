// Imported for its effect: the graphs of a test file's tiny models stay out of the user's cache.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "embedder-assets-"));
process.env.HF_ASSETS_CACHE = folder;
afterAll(() => rmSync(folder, { recursive: true }));
