import { join } from "node:path";

/** The repository's folder. */
export const ROOT = join(import.meta.dirname, "../..");

export const CLI = join(ROOT, "apps/cli/bin/phrasalign.js");

/** The Python script that runs the peers of a benchmark. */
export const peerScript = (benchmark: string): string => join(ROOT, "tools/peers", `${benchmark}.py`);
