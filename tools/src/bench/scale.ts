// How the time and memory of a cold `align` grow with the text, stage by stage, and what one more document costs.
//   bench.js scale [--words 20000,300000,3000000,europarl,30000000] [--prior none] [--queue URL]
// With a queue, start its workers first. The memory is then the coordinator's.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { dataPath } from "../data-folder.js";
import { CLI } from "../root.js";
import { printHeading, printRow } from "../table.js";
import { generateCorpus } from "./parts/generate-corpus.js";
import { measure, showMemory, showTime } from "./parts/measure.js";

const { values } = parseArgs({
  options: {
    words: { type: "string", default: "20000,300000,3000000,europarl,30000000" },
    prior: { type: "string" },
    queue: { type: "string" },
  },
});

printHeading("Words a side", "Time", "Peak memory", "Again with 1% more text", "Stages");
for (const words of values.words.split(",")) {
  const [source, target] = ["en", "fr"].map((code) =>
    words === "europarl" ? dataPath("general", `europarl.${code}.txt.gz`) : generateCorpus(code, Number(words)),
  );
  const scratch = mkdtempSync(join(tmpdir(), "bench-scale-"));
  const options = [
    "--dictionary",
    dataPath("dictionaries", "en-fr.tsv"),
    "--cache",
    scratch,
    "--model",
    join(scratch, "model.db"),
  ];
  const given = (["prior", "queue"] as const).flatMap((name) => (values[name] ? [`--${name}`, values[name]] : []));
  const align = (folder: string) => measure(CLI, ["align", folder, target, ...options, ...given]);
  const { seconds, bytes, messages } = await align(source);
  // The larger corpus has the same documents, and more after them.
  const again = words === "europarl" ? undefined : await align(generateCorpus("en", Math.round(Number(words) * 1.01)));
  const stages = (messages.match(/^.*: [\d.]+ s$/gm) ?? []).join("; ");
  printRow(words, showTime(seconds), showMemory(bytes), again ? showTime(again.seconds) : "", stages);
  rmSync(scratch, { recursive: true });
}
