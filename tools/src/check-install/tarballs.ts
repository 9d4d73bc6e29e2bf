import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../root.js";
import { run } from "./run.js";

export interface Tarball {
  readonly path: string;
  /** The `package.json` inside it. */
  readonly manifest: {
    readonly name: string;
    readonly version: string;
    readonly exports?: Record<string, unknown>;
    readonly dependencies?: Record<string, string>;
  };
}

/** What `pnpm pack:all` wrote. */
export function readTarballs(): Promise<Tarball[]> {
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
