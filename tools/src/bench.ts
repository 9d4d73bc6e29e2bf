// Runs benchmarks, one at a time. Each one's options head its file in src/bench/.
//   bench.js [--peer PYTHON]     every timing; with a Python that has the peers, also those beside them
//   bench.js NAME [OPTION...]    one benchmark
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "bench");
const NAMES = readdirSync(FOLDER).flatMap((file) => (file.endsWith(".js") ? file.slice(0, -3) : []));
const TIMINGS = ["interfaces", "server", "formats", "terms", "scale"];
const BESIDE_PEERS = ["vectors", "prior", "gpu", "neural", "termhood"];

function run(name: string, options: string[]): void {
  const { status } = spawnSync(process.execPath, [join(FOLDER, `${name}.js`), ...options], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const given = process.argv.slice(2);
if (NAMES.includes(given[0])) {
  run(given[0], given.slice(1));
} else if (given.length === 0 || (given.length === 2 && given[0] === "--peer")) {
  console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
  for (const name of [...TIMINGS, ...(given.length ? BESIDE_PEERS : [])]) {
    console.log(`\n## ${name}\n`);
    run(name, BESIDE_PEERS.includes(name) ? given : []);
  }
} else {
  console.error(`Usage: bench.js [--peer PYTHON], or bench.js NAME [OPTION...] with one of:\n  ${NAMES.join(" ")}`);
  process.exit(2);
}
