// Times each feature through the library, the command line and HTTP, on text that nothing was tuned to.
//   bench.js interfaces [--sizes small,usual,large]
// The library's time is the call's, a command's is the whole process's, and HTTP's is the request's.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadModel } from "@phrasalign/aligner/query";
import { choose } from "../choose.js";
import { dataPath } from "../data-folder.js";
import { CLI } from "../root.js";
import { printHeading, printRow } from "../table.js";
import { FEATURES, type Input } from "./parts/features.js";
import { generateCorpus } from "./parts/generate-corpus.js";
import { measure, showMemory, showTime, start } from "./parts/measure.js";

/** Words a side. */
const SIZES = { small: 20_000, usual: 300_000, large: 3_000_000 };
const { values } = parseArgs({ options: { sizes: { type: "string", default: Object.keys(SIZES).join() } } });

async function startServer(folder: string) {
  const { child, output, ended } = start(CLI, [
    "serve",
    "--port",
    "0",
    "--prior",
    "none",
    "--data",
    join(folder, "data"),
    "--cache",
    join(folder, "cache"),
  ]);
  const url = String(await Promise.race([once(output, "data"), ended])).trim();
  async function call(path: string, body?: object): Promise<unknown> {
    const json = { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
    const response = await fetch(
      new URL(path, url),
      body && { method: "POST", ...(body instanceof FormData ? { body } : json) },
    );
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.headers.get("content-type")?.includes("json") ? response.json() : response.arrayBuffer();
  }
  function stop() {
    child.kill();
    return ended;
  }
  return { call, stop };
}

const helps = [];
for (let run = 0; run < 11; run++) helps.push((await measure(CLI, ["--help"])).seconds);
console.log(`--help: ${showTime(helps.sort()[5])}\n`);

for (const size of choose("size", values.sizes.split(","), SIZES)) {
  const scratch = mkdtempSync(join(tmpdir(), "bench-interfaces-"));
  const [source, target] = ["en", "fr"].map((code) => generateCorpus(code, SIZES[size]));
  const [library, command, http] = ["library", "command", "http"].map(
    (name): Input => ({
      source,
      target,
      dictionary: dataPath("dictionaries", "en-fr.tsv"),
      cache: join(scratch, name),
      model: join(scratch, `${name}.db`),
      terms: [],
      route: "",
    }),
  );
  const server = await startServer(scratch);
  printHeading(`${SIZES[size].toLocaleString("en")} words a side`, "Library", "Command line", "HTTP");
  try {
    for (const [name, feature] of Object.entries(FEATURES)) {
      const called = await measure(join(import.meta.dirname, "parts/features.js"), [name, JSON.stringify(library)]);
      const cells = [`${showTime(Number(called.output))}, ${showMemory(called.bytes)}`, "", ""];
      if (library.terms.length === 0)
        library.terms = loadModel(library.model)
          .source.candidates.slice(0, 500)
          .map(({ text }) => text);
      command.terms = http.terms = library.terms;
      if (feature.command) {
        const { seconds, bytes } = await measure(CLI, feature.command(command));
        cells[1] = `${showTime(seconds)}, ${showMemory(bytes)}`;
      }
      if (feature.http) {
        const began = performance.now();
        await feature.http(server.call, http);
        cells[2] = showTime((performance.now() - began) / 1000);
      }
      printRow(name, ...cells);
    }
  } finally {
    console.log(`\nThe server's peak, less its jobs: ${showMemory((await server.stop()).bytes)}\n`);
    rmSync(scratch, { recursive: true });
  }
}
