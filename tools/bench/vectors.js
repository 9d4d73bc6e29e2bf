// Times training, loading and mapping beside gensim, fastText and NumPy, with the quality of each result.
//   bench.js vectors [--peer PATH] [--threads N] [--only training,loading,mapping] [--tokens N] [--epochs N] [--words N]
// The Python needs gensim and fasttext. Each job runs alone in a process of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readVectors } from "@phrasalign/distributional";
import { twinScore, writeTwinText } from "./vectors/twins.js";

const { values } = parseArgs({
  options: {
    peer: { type: "string", default: "python3" },
    threads: { type: "string", default: String(availableParallelism()) },
    only: { type: "string", default: "training,loading,mapping" },
    tokens: { type: "string", default: "500000" },
    epochs: { type: "string", default: "5" },
    words: { type: "string", default: "200000" },
  },
});
const folder = mkdtempSync(join(tmpdir(), "bench-vectors-"));
const settings = {
  folder,
  threads: Number(values.threads),
  training: { dimensions: 100, window: 5, negatives: 15, epochs: Number(values.epochs), subsample: 1e-3 },
  minCount: 5,
  words: Number(values.words),
  dimensions: 300,
  seedPairs: 5000,
  queries: 1500,
  // Hubness is measured among the frequent source words, as is usual; all of them would keep NumPy busy for minutes.
  hubSources: 20_000,
};

function run(tool, job, more = {}) {
  const [program, script] = tool === "ours" ? [process.execPath, "ours.js"] : [values.peer, "peers.py"];
  const given = [join(import.meta.dirname, "vectors", script), job, JSON.stringify({ ...settings, tool, ...more })];
  const env = { ...process.env, OPENBLAS_NUM_THREADS: values.threads };
  return JSON.parse(execFileSync(program, given, { env, stdio: ["ignore", "pipe", "inherit"] }));
}

/** Prints a row for each tool. A ratio is the tool's figure over ours, which comes first. */
async function compare(task, tools, measure) {
  let ours;
  for (const tool of tools) {
    const result = await measure(tool);
    ours ??= result;
    const figures = ["seconds", "cpuSeconds", "peakMegabytes"].map(
      (name) => `${result[name].toFixed(1)} (${(result[name] / ours[name]).toFixed(2)}×)`,
    );
    console.log(`| ${[task, tool, ...figures, result.quality].join(" | ")} |`);
  }
}

const MODELS = [
  { model: "skip-gram", learningRate: 0.025, peers: ["gensim"] },
  { model: "cbow", learningRate: 0.05, peers: ["gensim"] },
  { model: "subword", learningRate: 0.05, peers: ["gensim", "fasttext"] },
  { model: "glove", learningRate: 0.05, peers: [] },
];

const PARTS = {
  async training() {
    const twins = writeTwinText(join(folder, "text.txt"), Number(values.tokens));
    for (const { peers, ...model } of MODELS) {
      await compare(model.model, ["ours", ...peers], async (tool) => {
        const result = run(tool, "train", model);
        return { ...result, quality: twinScore(twins, await readVectors(join(folder, "trained.bin"))) };
      });
    }
  },
  async loading() {
    run("numpy", "write_text_vectors");
    await compare(`load ${settings.words} × 300`, ["ours", "gensim"], (tool) => run(tool, "load"));
  },
  async mapping() {
    run("numpy", "write_spaces");
    await compare(`map, CSLS among ${settings.words}`, ["ours", "numpy"], (tool) => run(tool, "map"));
  },
};

try {
  console.log(`${cpus()[0].model}, ${values.threads} threads, Node ${process.versions.node}\n`);
  console.log("| Task | Tool | Seconds | CPU seconds | Peak MB | Quality |\n|---|---|---|---|---|---|");
  for (const part of values.only.split(",")) await PARTS[part]();
} finally {
  rmSync(folder, { recursive: true });
}
