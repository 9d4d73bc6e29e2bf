// Checks that the packages work outside the repository. Run `pnpm pack:all` first. It needs git, tar and the registry.
//   check-install.js [tarballs] [git] [alone] [translator] [lint]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkAlone } from "./check-install/alone.js";
import { checkGitInstall, checkTarballInstall } from "./check-install/command.js";
import { lintTarballs } from "./check-install/lint.js";
import { offerSqlite } from "./check-install/sqlite.js";
import { checkTranslator } from "./check-install/translator.js";
import { choose } from "./choose.js";

const CHECKS = {
  git: checkGitInstall,
  tarballs: checkTarballInstall,
  alone: checkAlone,
  translator: checkTranslator,
  lint: lintTarballs,
};
const chosen = choose("check", process.argv.slice(2), CHECKS);

const scratch = mkdtempSync(join(tmpdir(), "phrasalign-install-"));

async function runInTurn(names: typeof chosen) {
  for (const name of names) {
    const start = performance.now();
    try {
      await CHECKS[name](mkdtempSync(join(scratch, `${name}-`)));
      console.log(`${name}: passed in ${Math.round((performance.now() - start) / 1000)} s`);
    } catch (error) {
      console.error(`${name}: failed. ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

await offerSqlite(scratch);
// The first check builds everything, and takes as long as the others together.
await Promise.all([runInTurn(chosen.slice(0, 1)), runInTurn(chosen.slice(1))]);
if (process.exitCode) console.error(`The installations are left in ${scratch}.`);
else rmSync(scratch, { recursive: true });
