import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

export const folder: string = mkdtempSync(join(tmpdir(), "glossary-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(content: string | Uint8Array, name = "seed.tsv"): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

export const fixture = (name: string): string => join(import.meta.dirname, "fixtures", name);
