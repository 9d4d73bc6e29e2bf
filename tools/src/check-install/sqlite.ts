import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { ROOT } from "../root.js";
import { run } from "./run.js";

/** Offers later installs the workspace's SQLite as a local prebuild of prebuild-install, so that none compiles it. */
export async function offerSqlite(folder: string): Promise<void> {
  const require = createRequire(join(ROOT, "packages/store/package.json"));
  const manifest = require.resolve("better-sqlite3/package.json");
  const target = `node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  const prebuild = join(folder, `better-sqlite3-v${require(manifest).version}-${target}.tar.gz`);
  await run("tar", ["-czf", prebuild, "build/Release/better_sqlite3.node"], { cwd: dirname(manifest) });
  process.env.npm_config_better_sqlite3_local_prebuilds = folder;
}
