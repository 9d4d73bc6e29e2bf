// Times STF-RNN training on wind-energy en-fr against a plain PyTorch version of the `thesis` preset.
//   node tools/bench.js neural --peer PYTHON [--minutes 20] [--steps N] [--backend NAME] [--device cpu|cuda] [--cache FOLDER]
// --loss X, in place of --peer, takes the loss that the peer reached in an earlier run.
// PYTHON needs torch. --steps shortens our default training. Neither side's time includes its validation on whole sentences.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { planSides, planTwoLanguages, withRun } from "@phrasalign/aligner/neural";
import { threadCount } from "@phrasalign/numeric";
import { type BACKENDS, useBackend } from "@phrasalign/phrase-encoders/backends";
import { Course, meanLoss, settingsOf, train } from "@phrasalign/trainer";
import { CACHE } from "../cache-folder.js";
import { bilingual } from "../compare-encoders/corpora.js";
import { peerScript } from "../root.js";
import { exportCourse } from "./neural/export-course.js";

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    minutes: { type: "string", default: "20" },
    loss: { type: "string" },
    steps: { type: "string" },
    backend: { type: "string" },
    device: { type: "string", default: "cpu" },
    cache: { type: "string", default: CACHE },
  },
});
const budget = 60 * Number(values.minutes);
if (!(values.peer || values.loss) || !(budget > 0)) throw new Error("Give --peer PYTHON, and --minutes above 0.");
const seconds = () => performance.now() / 1000;

async function prepare() {
  const options = { ...(await bilingual("fr", [])), method: "stf-rnn", cache: values.cache };
  return withRun(options, async (run) => {
    const plan = await planTwoLanguages(await planSides(options, run), run);
    const read = (planned: typeof plan.languages) => Promise.all(planned.map((language) => language.get()));
    return { published: await read(plan.languagesWith([])), ours: await read(plan.languages) };
  });
}

const languages = await prepare();
const backend = await useBackend(values.backend as (typeof BACKENDS)[number] | undefined);
console.log(`Corpora, vectors and synthetic translations: ${seconds().toFixed(0)} s`);
console.log(`Our back end: ${backend.name} (${backend.device})`);

/** Raw speed is taken over the same first steps of the `thesis` preset on both sides. */
const RAW_STEPS = Math.max(2, Math.min(60, Math.round(budget / 10)));
const thesis = settingsOf("thesis", 2);
const course = new Course(languages.published, thesis);
const validation = course.validation();

function runPeer(python: string): { loss: number; seconds: number; rawTokens: number; rawSeconds: number } {
  const folder = mkdtempSync(join(tmpdir(), "bench-neural-"));
  try {
    const [job, result] = [join(folder, "job.json"), join(folder, "result.json")];
    const { device } = values;
    const run = { seconds: budget, rawSteps: RAW_STEPS, threads: threadCount(), device, settings: thesis };
    writeFileSync(job, JSON.stringify({ ...run, ...exportCourse(languages.published, course, validation) }));
    const { status, error } = spawnSync(python, [peerScript("neural"), job, result], { stdio: "inherit" });
    if (status !== 0) throw error ?? new Error("The peer failed.");
    return JSON.parse(readFileSync(result, "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const measured = values.peer && !values.loss ? runPeer(values.peer) : undefined;
const peer = measured ?? { loss: Number(values.loss), seconds: budget };

let [start, reached] = [seconds(), false];
const { curve } = await train(
  languages.ours,
  settingsOf("fast", 2, { steps: values.steps ? Number(values.steps) : undefined }),
  {
    async onPoint({ step }, network) {
      if (reached) return;
      const [paused, loss] = [seconds(), await meanLoss(network, validation)];
      const time = paused - start;
      start += seconds() - paused;
      console.log(`Ours, fast: step ${step}, ${time.toFixed(1)} s, loss ${loss.toFixed(4)}`);
      if (loss > peer.loss) return;
      reached = true;
      console.log(
        `Ours reaches PyTorch's loss within ${time.toFixed(1)} s: ${(peer.seconds / time).toFixed(1)} times as fast`,
      );
    },
  },
);
const [whole, { tokens }] = [seconds() - start, curve[curve.length - 1]];
if (!reached) console.log("Ours never reaches PyTorch's loss.");
console.log(`Ours, fast: ends after ${whole.toFixed(1)} s, ${(tokens / whole).toFixed(0)} tokens/s`);

if (!measured) process.exit();

const ends: number[] = [];
await train(
  languages.published,
  { ...thesis, steps: RAW_STEPS + 2, validations: 1 },
  { onProgress: () => ends.push(seconds()) },
);
// The first step warms up, and the last one validates.
const raw = measured.rawTokens / (ends[RAW_STEPS] - ends[0]);
const theirs = measured.rawTokens / measured.rawSeconds;
console.log(
  `Equal settings (thesis, the same ${RAW_STEPS} steps): ours ${raw.toFixed(0)} tokens/s, PyTorch ${theirs.toFixed(0)}: ${(raw / theirs).toFixed(2)} times`,
);
