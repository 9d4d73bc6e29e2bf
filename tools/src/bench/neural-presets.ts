// Gives the `thesis` preset of STF-RNN some minutes in PyTorch, on wind-energy en-fr, and times `fast` to the same loss.
//   node tools/bench.js neural-presets --peer PYTHON [--minutes 20] [--steps N] [--backend NAME] [--device cpu|cuda] [--cache FOLDER]
// --loss X, in place of --peer, takes the loss that the peer reached in an earlier run.
// PYTHON needs torch. --steps shortens `fast`. Neither side's time includes its validation on whole sentences.
import { parseArgs } from "node:util";
import { type BackendName, useBackend } from "@phrasalign/phrase-encoders/backends";
import { Course, meanLoss, settingsOf, train } from "@phrasalign/trainer";
import { CACHE } from "../cache-folder.js";
import { bilingual } from "../compare-encoders/corpora.js";
import { languagesOf } from "../compare-encoders/languages.js";
import { runPeer } from "./neural/peer.js";

/** More than a CPU takes in 20 minutes. */
const PEER_STEPS = 40_000;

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

const options = { ...(await bilingual("fr", [])), cache: values.cache };
const [published, ours] = [await languagesOf(options, "thesis"), await languagesOf(options, "fast")];
const thesis = settingsOf("thesis", 2);
const validation = new Course(published, thesis).validation();

function goalOf(python?: string): { loss: number; time: number } {
  if (python === undefined || values.loss) return { loss: Number(values.loss), time: budget };
  const job = { python, device: values.device, steps: PEER_STEPS, seconds: budget };
  const { name, ends, validation: loss } = runPeer(published, thesis, job);
  const time = ends[ends.length - 1].clock;
  console.log(`${name}, thesis: step ${ends.length}, ${time.toFixed(1)} s, loss ${loss.toFixed(4)}`);
  return { loss, time };
}

const goal = goalOf(values.peer);
const { name, device } = await useBackend(values.backend as BackendName | undefined);
const fast = settingsOf("fast", 2, { steps: values.steps ? Number(values.steps) : undefined });
let [start, reached] = [seconds(), false];
const { curve } = await train(ours, fast, {
  async onPoint({ step }, network) {
    if (reached) return;
    const [paused, loss] = [seconds(), await meanLoss(network, validation)];
    const time = paused - start;
    start += seconds() - paused;
    console.log(`${name}, ${device}, fast: step ${step}, ${time.toFixed(1)} s, loss ${loss.toFixed(4)}`);
    reached = loss <= goal.loss;
    if (reached) console.log(`It has reached the loss of thesis, ${(goal.time / time).toFixed(1)} times as soon.`);
  },
});
const [whole, { tokens }] = [seconds() - start, curve[curve.length - 1]];
if (!reached) console.log("It never reaches the loss of thesis.");
console.log(`It ends after ${whole.toFixed(1)} s, at ${(tokens / whole).toFixed(0)} tokens a second.`);
