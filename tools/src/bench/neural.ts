// Trains the `thesis` preset of STF-RNN on wind-energy en-fr, here and in PyTorch, from the same weights on the same batches.
//   node tools/bench.js neural [--peer PYTHON] [--steps 60] [--threads N] [--backend NAME] [--device cpu|cuda] [--cache FOLDER]
// PYTHON needs torch. --backend moves our side to a card, and --device PyTorch's.
import { parseArgs } from "node:util";
import { setThreads, threadCount } from "@phrasalign/numeric";
import { type BackendName, useBackend } from "@phrasalign/phrase-encoders/backends";
import { Course, settingsOf, tokensOf, train } from "@phrasalign/trainer";
import { CACHE } from "../cache-folder.js";
import { bilingual, NO_GENERAL_DATA } from "../compare-encoders/corpora.js";
import { languagesOf } from "../compare-encoders/languages.js";
import { printHeading, printRow } from "../table.js";
import { type Moment, runPeer, type Timed } from "./neural/peer.js";

/** Steps that are not timed, in which either side compiles its code and takes its memory. */
const WARM_UP = 10;

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    steps: { type: "string", default: "60" },
    threads: { type: "string", default: String(threadCount()) },
    backend: { type: "string" },
    device: { type: "string", default: "cpu" },
    cache: { type: "string", default: CACHE },
  },
});
const timed = Number(values.steps);
if (!Number.isInteger(timed) || timed < 1) throw new Error("Give --steps a whole number, at least 1.");

const options = { ...(await bilingual("fr", [])), ...NO_GENERAL_DATA, cache: values.cache };
const [languages, settings] = [await languagesOf(options, "thesis"), settingsOf("thesis", 2)];
setThreads(Number(values.threads));
const course = new Course(languages, settings);
const tokens = Array.from({ length: timed }, (_, at) => tokensOf(course.step(WARM_UP + at))).reduce((a, b) => a + b);
// The last step is not timed either, since ours ends with the validation.
const steps = WARM_UP + timed + 1;

async function runOurs(): Promise<Timed> {
  const { name, device } = await useBackend(values.backend as BackendName | undefined);
  const ends: Moment[] = [];
  const onProgress = (): void => {
    const { user, system } = process.cpuUsage();
    ends.push({ clock: performance.now() / 1000, cpu: (user + system) / 1e6 });
  };
  const { curve } = await train(languages, settings, { until: steps, onProgress });
  return { ...curve[0], name: `${name}, ${device}`, ends };
}

function report({ name, ends, training, validation }: Timed): void {
  const [first, last] = [ends[WARM_UP - 1], ends[WARM_UP + timed - 1]];
  const rates = [last.clock - first.clock, last.cpu - first.cpu].map((seconds) => Math.round(tokens / seconds));
  printRow(name, ...rates, training.toFixed(4), validation.toFixed(4));
}

console.log(
  `${timed} steps, ${tokens} tokens, vocabularies of ${languages.map((own) => own.vocabularySize).join(" and ")}\n`,
);
printHeading("Trained by", "Tokens a second", "Tokens a CPU second", "Training loss", "Validation loss");
report(await runOurs());
const { peer: python, device } = values;
if (python) for (const fused of [false, true]) report(runPeer(languages, settings, { python, device, steps, fused }));
