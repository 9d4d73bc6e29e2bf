import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../../..");
const PYTHON = join(ROOT, ".venv/bin/python");
export const PUBLISHED = resolve(ROOT, process.env.PHRASALIGN_DATA ?? "../shared/data", "../formats");

export const lacksPython = !existsSync(PYTHON) && !process.env.CI;
export const lacksPublished = !existsSync(PUBLISHED);
if (lacksPython) console.warn("Outside readers are skipped: .ci/run installs them in .venv.");
if (lacksPublished) console.warn(`TBX's schemas and samples are skipped: ${PUBLISHED} is absent.`);

export function outside<Result>(...args: string[]): Result {
  return JSON.parse(
    execFileSync(PYTHON, [join(import.meta.dirname, "outside_readers.py"), ...args], {
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    }),
  );
}
