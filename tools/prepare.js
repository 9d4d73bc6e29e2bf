// Makes the repository installable by `npm install git+…`, which clones it, runs this script and packs `files`.
// npm cannot resolve `workspace:` ranges, so the command is shipped with all its dependencies, at their locked versions.
// No dependency is installed yet when this runs.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const FOLDER = "deployment";
/** npm hands its settings down as variables. These describe the user's installation, and would misdirect ours. */
const INHERITED =
  /^(npm_package_.*|npm_config_(global|location|(local_|global_)?prefix|omit|include|production|force|save.*|call|package)|NODE_ENV)$/i;
/** npm would obey the dependencies' ignore files. Source maps and types are half of the bytes, and nothing runs them. */
const UNWANTED = /^\.(npm|git)ignore$|\.map$|\.d\.[cm]?ts$/;

function deploy() {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  /** @type {import("node:child_process").ExecSyncOptions} */
  const options = { cwd: ROOT, env: { ...env, TURBO_TELEMETRY_DISABLED: "1" }, stdio: ["ignore", 2, 2] };
  /** @param {string} command */
  const pnpm = (command) => execSync(`npx --yes ${packageManager} ${command}`, options);

  pnpm("build --filter=@phrasalign/cli");
  rmSync(join(ROOT, FOLDER), { recursive: true, force: true });
  // npm drops links, hard ones too. SQLite is not compiled again: pnpm's store keeps what the first install built.
  const realFiles = "--config.node-linker=hoisted --config.package-import-method=copy";
  pnpm(`--filter @phrasalign/cli deploy --prod --config.inject-workspace-packages=true ${realFiles} ${FOLDER}`);
  for (const entry of readdirSync(join(ROOT, FOLDER), { recursive: true, withFileTypes: true })) {
    if (entry.isFile() && UNWANTED.test(entry.name)) rmSync(join(entry.parentPath, entry.name));
  }
}

const { npm_package_resolved, npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env;
// npm passes --global on to the install inside its temporary clone, and so would link to a folder that it then deletes.
if (_PACOTE_NO_PREPARE_ && npm_config_global === "true" && npm_config_install_links !== "true") {
  console.error("phrasalign: npm cannot install a git repository globally without --install-links. Add that option.");
  process.exit(1);
}
// Set when npm packs or links the repository, and not by `pnpm install` or `npm install` in a clone.
if (npm_package_resolved) deploy();
