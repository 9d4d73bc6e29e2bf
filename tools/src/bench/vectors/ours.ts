// One job of bench.js vectors, as peers/vectors.py does it: ours.js JOB SETTINGS
import { openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { alignSpaces, MAPPINGS, project, retrieve } from "@phrasalign/bwe";
import { encodeText, readVectors, trainVectors, type VectorModel, writeVectors } from "@phrasalign/distributional";
import { createMatrix, selectRows, setThreads } from "@phrasalign/numeric";
import type { Settings } from "./job.js";

const settings: Settings & { model: VectorModel; learningRate: number } = JSON.parse(process.argv[3]);
const path = (name: string) => join(settings.folder, name);
const range = (start: number, count: number) => Array.from({ length: count }, (_, at) => start + at);
const cost = { seconds: 0, cpuSeconds: 0, peakMegabytes: 0 };

async function timed<Value>(work: () => Value): Promise<Awaited<Value>> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(usage);
  cost.seconds = (performance.now() - start) / 1000;
  cost.cpuSeconds = (user + system) / 1e6;
  cost.peakMegabytes = process.resourceUsage().maxRSS / 1024;
  return result;
}

function readSpace(name: string) {
  const vectors = createMatrix(settings.words, settings.dimensions);
  readSync(openSync(path(name), "r"), vectors.data);
  return { words: range(0, settings.words).map(String), vectors };
}

const JOBS: Record<string, () => Promise<unknown>> = {
  async train() {
    const { model, training, learningRate, threads, minCount } = settings;
    const sentences = readFileSync(path("text.txt"), "utf8")
      .split("\n")
      .map((line) => line.split(" "));
    const vectors = await timed(() =>
      trainVectors(encodeText(sentences, minCount), model, { ...training, learningRate, threads }),
    );
    await writeVectors(path("trained.bin"), vectors);
  },
  async load() {
    const { words, vectors } = await timed(() => readVectors(path("vectors.vec")));
    return `${words.length} words, sum ${vectors.data.reduce((sum, value) => sum + value, 0).toFixed(3)}`;
  },
  async map() {
    const { seedPairs, queries, hubSources } = settings;
    const [source, target] = ["source.f32", "target.f32"].map(readSpace);
    const dictionary = source.words.slice(0, seedPairs).map((word) => ({ source: word, target: word }));
    const { ids } = await timed(() => {
      const aligned = alignSpaces(source, target, { dictionary, steps: MAPPINGS.orthogonal });
      const sources = project(source.vectors, aligned.source, { overwrite: true });
      const targets = project(target.vectors, aligned.target, { overwrite: true });
      const frequent = { ...sources, rows: hubSources, data: sources.data.subarray(0, hubSources * sources.columns) };
      return retrieve(selectRows(sources, range(seedPairs, queries)), targets, 10, { sources: frequent });
    });
    const hits = range(0, queries).filter((row) => ids[10 * row] === seedPairs + row);
    return `P@1 ${((100 * hits.length) / queries).toFixed(1)}`;
  },
};

setThreads(settings.threads);
const quality = await JOBS[process.argv[2]]();
console.log(JSON.stringify({ ...cost, quality }));
