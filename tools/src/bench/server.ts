// Loads `phrasalign serve` over HTTP from this machine. It works on a copy of the model, by default of one that it
// aligns from the English and French wind-energy corpora.
//   bench.js server [MODEL] [--connections N] [--seconds N]
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadModel } from "@phrasalign/aligner/query";
import type { Entry } from "@phrasalign/glossary";
import { dataPath } from "../data-folder.js";
import { CLI } from "../root.js";
import { serve } from "./server/serve.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { connections: { type: "string", default: "8" }, seconds: { type: "string", default: "10" } },
});
const CONNECTIONS = Number(values.connections);
const WARM_UP = 1000;

const folder = mkdtempSync(join(tmpdir(), "phrasalign-bench-"));
const path = join(folder, "model.db");
if (positionals[0]) copyFileSync(positionals[0], path);
else {
  const args = [CLI, "align", dataPath("wind-energy/en"), dataPath("wind-energy/fr"), "--model", path, "--quiet"];
  execFileSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
}

const candidates = [...new Set(loadModel(path).source.candidates.map(({ text }) => text))];
/** A prime stride mixes common and rare terms, so that a run of any length is a fair sample. */
const mixed = [...new Set(candidates.map((_, at) => candidates[(at * 7919) % candidates.length]))];
const [known, words] = [new Set(candidates), candidates.filter((text) => !text.includes(" ")).slice(0, 1000)];
const unseen = words
  .map((word, at) => `${word} ${words[(at * 31 + 7) % words.length]} ${words[(at * 17 + 3) % words.length]}`)
  .filter((phrase) => !known.has(phrase));

const { call, kill } = await serve(folder);
const lookUp = (term: string) => call(`translate?term=${encodeURIComponent(term)}`);
const hits = async () => Number(/look_ups_total\{cache="hit"\} (\d+)/.exec(await call("/metrics"))?.[1]);

function* cycle(items: string[]) {
  for (;;) yield* items;
}

/** Each connection asks again as soon as it has its answer, until the items or the time run out, or `isOver`. */
async function measure<Item>(
  name: string,
  items: Iterable<Item>,
  connections: number,
  ask: (item: Item) => Promise<unknown>,
  isOver = () => false,
) {
  const [queue, asked, hitsBefore] = [items[Symbol.iterator](), new Set<Item>(), await hits()];
  const times: number[] = [];
  const start = performance.now();
  const connection = async () => {
    for (const item of { [Symbol.iterator]: () => queue }) {
      const sent = performance.now();
      await ask(item);
      times.push(performance.now() - sent);
      asked.add(item);
      if (isOver() || performance.now() - start > 1000 * Number(values.seconds)) break;
    }
  };
  await Promise.all(Array.from({ length: connections }, connection));
  const rate = (1000 * times.length) / (performance.now() - start);
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  const cached = (await hits()) - hitsBefore;
  const row = [name, connections, times.length, asked.size, cached, rate.toFixed(0), at(0.5), at(0.99), at(1)];
  console.log(`| ${row.join(" | ")} |`);
}

/** Measures look-ups for as long as other work goes on. Each begins with a decision, which empties the cache. */
async function during(name: string, work: () => Promise<unknown>) {
  await call("decisions", { changes: [] });
  let over = false;
  const working = work().finally(() => (over = true));
  await Promise.all([working, measure(`Look-ups during ${name}`, mixed, 1, lookUp, () => over)]);
}

try {
  const { terms, total }: { terms: Entry[]; total: number } = JSON.parse(await call("terms?limit=100"));
  console.log(`${candidates.length} source terms, ${total} in the glossary, ${availableParallelism()} cores\n`);
  console.log(
    "| Requests | Connections | Count | Different | From the cache | Per second | p50 ms | p99 ms | Most ms |",
  );
  console.log("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
  await measure("Unseen phrases, from a cold start", unseen, 1, lookUp);
  await measure("Warming up", mixed.slice(0, WARM_UP), CONNECTIONS, lookUp);
  await measure("Look-ups, each term once", mixed.slice(WARM_UP), CONNECTIONS, lookUp);
  await measure("Look-ups, the 1,000 best terms in turn", cycle(candidates.slice(0, 1000)), CONNECTIONS, lookUp);

  await during("a batch", () => call("translate", { terms: candidates.slice(0, 5000) }));
  await during("an export", () => call("export?format=tbx2"));
  await during("the map", () => call("map"));

  const orders = ["glossary", "score", "doubt", "frequency", "alphabet"];
  const searches = words.slice(0, 200).map((word, at) => ({ search: word.slice(0, 3), order: orders[at % 5] }));
  await measure("Searches of the list", searches, 1, (query) => call(`terms?${new URLSearchParams(query)}`));
  const answered = terms.filter(({ translations }) => translations.length > 0);
  await measure(
    "A decision, then the list's fresh page",
    answered,
    1,
    async ({ source, translations: [{ target }] }) => {
      await call("decisions", { changes: [{ source, target, status: "accepted" }] });
      await call("terms");
    },
  );
  await during("accepting all above 0.5", () => call("accept-above", { minScore: 0.5 }));
} finally {
  await kill();
  rmSync(folder, { recursive: true });
}
