import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.js";

export const ROOT = join(import.meta.dirname, "../..");

/** What `pnpm pack:all` wrote: each tarball's `path`, with the `manifest` inside it. */
export function readTarballs() {
  const folder = join(ROOT, "packed");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  if (names.length === 0) throw new Error(`${folder} has no tarballs. Run \`pnpm pack:all\`.`);
  return Promise.all(
    names.map(async (name) => {
      const path = join(folder, name);
      return { path, manifest: JSON.parse(await run("tar", ["-xzOf", path, "package/package.json"])) };
    }),
  );
}
