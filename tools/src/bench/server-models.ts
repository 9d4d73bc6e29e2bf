// Sends look-ups at once over more models than the server may hold open, and reports loads, CPU time and memory.
//   bench.js server-models MODEL [--models 6] [--look-ups 30] [--rounds 3]
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { printHeading, printRow } from "../table.js";
import { serve } from "./server/serve.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    models: { type: "string", default: "6" },
    "look-ups": { type: "string", default: "30" },
    rounds: { type: "string", default: "3" },
  },
});
if (!positionals[0]) throw new Error("Name a model: bench.js server-models MODEL");
/** Between two readings of the server's memory. */
const SAMPLE_MS = 100;
/** Lets threads that were stopped end. */
const REST_MS = 2000;

const folder = mkdtempSync(join(tmpdir(), "phrasalign-bench-"));
const ids = Array.from({ length: Number(values.models) }, (_, at) => (at ? `model-${at}` : "model"));
const paths = ids.map((id) => join(folder, `${id}.db`));
for (const path of paths) copyFileSync(positionals[0], path);
const { call, kill } = await serve(folder, paths.slice(1));

async function read(): Promise<{ loads: number; seconds: number; megabytes: number }> {
  const text = await call("/metrics");
  const metric = (name: string): number => Number(new RegExp(`^${name} (.*)`, "m").exec(text)?.[1]);
  return {
    loads: metric("phrasalign_model_loads_total"),
    seconds: metric("process_cpu_seconds_total"),
    megabytes: Math.round(metric("process_resident_memory_bytes") / 1e6),
  };
}

try {
  const page = await call(`../${ids.at(-1)}/terms?limit=${values["look-ups"]}`);
  const terms = (JSON.parse(page) as { terms: { source: string }[] }).terms.map(({ source }) => source);
  printHeading("Round", "Loads", "CPU s", "MB before", "MB at most", "MB after");
  for (let round = 1; round <= Number(values.rounds); round++) {
    const before = await read();
    const answered = Promise.all(
      terms.map((term, at) => call(`../${ids[at % ids.length]}/translate?term=${encodeURIComponent(term)}`)),
    );
    let most = before.megabytes;
    while (!(await Promise.race([answered, setTimeout(SAMPLE_MS)]))) most = Math.max(most, (await read()).megabytes);
    await setTimeout(REST_MS);
    const after = await read();
    const seconds = (after.seconds - before.seconds).toFixed(1);
    printRow(round, after.loads - before.loads, seconds, before.megabytes, most, after.megabytes);
  }
} finally {
  await kill();
  rmSync(folder, { recursive: true });
}
