// Times training, loading and mapping beside gensim, fastText and NumPy, with the quality of each result.
//   bench.js vectors [--peer PATH] [--threads N] [--only training,loading,mapping] [--tokens N] [--epochs N] [--words N]
// The Python needs gensim and fasttext. Each job runs alone in a process of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readVectors } from "@phrasalign/distributional";
import { choose } from "../choose.js";
import { peerScript } from "../root.js";
import type { Measured, Settings } from "./vectors/job.js";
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
const settings: Settings = {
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

function run(tool: string, job: string, more = {}): Measured {
  const [program, script] =
    tool === "ours"
      ? [process.execPath, join(import.meta.dirname, "vectors/ours.js")]
      : [values.peer, peerScript("vectors")];
  const given = [script, job, JSON.stringify({ ...settings, tool, ...more })];
  const env = { ...process.env, OPENBLAS_NUM_THREADS: values.threads };
  return JSON.parse(execFileSync(program, given, { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}

/** Prints a row for each tool. A ratio is the tool's figure over ours, which comes first. */
async function compare(task: string, tools: string[], measure: (tool: string) => Measured | Promise<Measured>) {
  let first: Measured | undefined;
  for (const tool of tools) {
    const result = await measure(tool);
    first ??= result;
    const ours = first;
    const figures = (["seconds", "cpuSeconds", "peakMegabytes"] as const).map(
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
  for (const part of choose("part", values.only.split(","), PARTS)) await PARTS[part]();
} finally {
  rmSync(folder, { recursive: true });
}
