// Times a cold `align --prior none` on a large English memory, beside eflomal if PYTHON has it. Both use every core.
//   bench.js memory-scale FILE LANGUAGE [--segments N] [--peer PYTHON]
// Where FILE has fewer than N segments (100,000 by default), each further one is two of its shorter half joined.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Pair, readMemory } from "@phrasalign/glossary";
import { CLI } from "../root.js";
import { printHeading, printRow } from "../table.js";
import { SCRATCH, savedMemory } from "./memories/lists.js";
import { runPeer } from "./memories/peer.js";
import { measure, showMemory, showTime } from "./parts/measure.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { segments: { type: "string", default: "100000" }, peer: { type: "string" } },
});
const [path, language] = positionals;
if (!language) {
  console.error("Usage: bench.js memory-scale FILE LANGUAGE [--segments N] [--peer PYTHON]");
  process.exit(2);
}

const real = [...(await readMemory(path, { source: "en", target: language })).segments];
const short = real.toSorted((a, b) => a.source.length - b.source.length).slice(0, Math.ceil(real.length / 2));
const segments = Array.from({ length: Number(values.segments) }, (_, at): Pair => {
  if (at < real.length) return real[at];
  // Each round through the segments pairs them at another distance, so that no pair comes twice.
  const [first, second] = [at, at + Math.floor(short.length / 2) + Math.floor(at / short.length)].map(
    (place) => short[place % short.length],
  );
  return { source: `${first.source} ${second.source}`, target: `${first.target} ${second.target}` };
});

printHeading(`${segments.length.toLocaleString("en")} segments`, "Time", "Peak memory");
const options = [
  "--memory",
  savedMemory(segments, language),
  "--prior",
  "none",
  "--no-cache",
  "--out",
  join(SCRATCH, "out.tsv"),
];
const ours = await measure(CLI, ["align", ...options]);
printRow("phrasalign, from the file to the glossary", showTime(ours.seconds), showMemory(ours.bytes));
if (values.peer)
  printRow("eflomal, the alignment alone", showTime(runPeer(values.peer, segments, [], language).seconds), "");
