import { spawn } from "node:child_process";
import { once } from "node:events";

export interface Outcome {
  /** The exit status, or the name of the signal. */
  ended: number | string;
  output: string;
}

/** How a process that kills itself has `ended`. Windows has no signals. */
export const KILLED: number | string = process.platform === "win32" ? 1 : "SIGKILL";

const BUILD = new URL("../dist/index.js", import.meta.url).href;

/** Root ignores permissions. SQLite's binding loads on first use, so it is used before the rights are given up. */
export const AS_ORDINARY_USER = `
  (await import("better-sqlite3")).default(":memory:").close();
  if (process.getuid() === 0) process.setuid(65534);`;

/** Runs a script in a new process, with the built package as `store`. A `StoreError` prints its code and exits 1. */
export async function runScript(script: string, ...args: string[]): Promise<Outcome> {
  const program = `import * as store from "${BUILD}";
    const args = process.argv.slice(1);
    try { ${script} } catch (error) {
      console.log(error instanceof store.StoreError ? error.code : error);
      process.exitCode = 1;
    }`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program, ...args], {
    cwd: new URL("..", import.meta.url),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [output, [status, signal]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  return { ended: signal ?? status, output: output.join("").trim() };
}
