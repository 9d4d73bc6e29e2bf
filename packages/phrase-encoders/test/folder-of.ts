import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A new folder that holds `files`, and is removed when the test ends. */
export function folderOf(files: Record<string, Buffer | undefined>): string {
  const folder = mkdtempSync(join(tmpdir(), "phrase-encoders-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content) writeFileSync(join(folder, name), content);
  }
  return folder;
}
