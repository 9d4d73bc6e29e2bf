import { existsSync } from "node:fs";
import { join } from "node:path";
import { Argument, type Command, InvalidArgumentError } from "commander";
import { nonEmpty } from "../option-values.js";
import { cacheFolder } from "../running-options.js";

const EXAMPLES = `
Examples:
  phrasalign cache
  phrasalign cache clear
  phrasalign cache --limit 20GB`;

/** A queued run touches its folder every second, unless it is busy saving. */
const LIVE_RUN_SECONDS = 60;

const UNITS = new Map([
  ["m", 1e6],
  ["g", 1e9],
  ["t", 1e12],
]);

function size(text: string): number {
  const [, number, unit = ""] = /^(\d+(?:\.\d+)?) ?([mgt])b?$/.exec(text.toLowerCase()) ?? [];
  const bytes = Math.round(Number(number) * (UNITS.get(unit) ?? 0));
  if (bytes >= 1e6 && Number.isSafeInteger(bytes)) return bytes;
  throw new InvalidArgumentError("Give a size of 1MB or more, such as 500MB or 20GB.");
}

const shown = (bytes: number): string =>
  bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;

export function addCache(program: Command): void {
  program
    .command("cache")
    .summary("show, limit or clear the cache")
    .description("Shows what the cache of finished stages holds. Models and review decisions are never in it.")
    .addArgument(new Argument("[action]", "what to do").choices(["show", "clear"]).default("show"))
    .option("--cache <folder>", "the cache (default: your user cache folder)", nonEmpty)
    .option("--limit <size>", "from now on, drop what was unused for longest past this size (at first: 5GB)", size)
    .addHelpText("after", EXAMPLES)
    .action(runCache);
}

async function runCache(action: string, flags: { cache?: string; limit?: number }): Promise<void> {
  const [{ openCache, removeAbandonedRuns }, { formatTable }, { printable }] = await Promise.all([
    import("@phrasalign/store"),
    import("../table.js"),
    import("../terminal-text.js"),
  ]);
  const folder = (await cacheFolder(flags.cache)) as string;
  if (flags.limit === undefined && !existsSync(folder)) {
    console.log(`${printable(folder)}: no cache yet`);
    return;
  }
  const cache = openCache(folder);
  if (action === "clear") {
    cache.clear();
    await removeAbandonedRuns(join(folder, "shared"), LIVE_RUN_SECONDS);
  }
  if (flags.limit !== undefined) cache.setLimit(flags.limit);
  const { bytes, limit, stages } = cache.usage();
  cache.close();
  console.log(`${printable(folder)}: ${stages.length ? shown(bytes) : "empty"}, of at most ${shown(limit)}`);
  if (stages.length === 0) return;
  const columns = [
    { heading: "stage", align: "left" },
    { heading: "entries", align: "right" },
    { heading: "size", align: "right" },
  ] as const;
  const rows = stages.map((found) => [found.stage, found.entries.toLocaleString("en"), shown(found.bytes)]);
  process.stdout.write(`\n${formatTable(columns, rows, process.stdout)}`);
}
