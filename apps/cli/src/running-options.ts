import type { AlignOptions } from "@phrasalign/aligner";
import type { Command } from "commander";
import type { NamedPaths } from "./check-outputs.js";
import { nonEmpty, wholeNumber } from "./option-values.js";
import { createProgress } from "./progress.js";

export interface RunningFlags {
  cache?: string | false;
  threads?: number;
  seed?: number;
  quiet?: boolean;
}

export function addSeedOption(command: Command): Command {
  return command.option("--seed <n>", "seed of the random numbers (default: 1)", wholeNumber(0, 2 ** 32 - 1));
}

/** The options of every command that runs cached stages. */
export function addRunningOptions(command: Command): Command {
  return addCacheOptions(addSeedOption(command));
}

/** Those of them that a command takes which draws no random numbers. */
export function addCacheOptions(command: Command): Command {
  return command
    .option("--cache <folder>", "where finished stages are kept (default: your user cache folder)", nonEmpty)
    .option("--no-cache", "neither read nor write the cache")
    .option("--threads <n>", "threads to use (default: by the cores)", wholeNumber(1, 256))
    .option("-q, --quiet", "print no progress or notes, only warnings");
}

/** Does `work` with a cache that lies outside the corpora, and shows its progress. */
export async function running<Value>(
  flags: RunningFlags,
  corpora: NamedPaths,
  work: (settings: Pick<AlignOptions, "onEvent"> & { cache: string | undefined }) => Promise<Value>,
): Promise<Value> {
  const cache = await cacheFolder(flags.cache);
  if (cache) (await import("./check-outputs.js")).checkCache(cache, corpora);
  const { onEvent, close } = await createProgress(flags.quiet ?? false);
  (await import("./tune-engine.js")).tuneEngine();
  return work({ cache, onEvent }).finally(close);
}

export async function cacheFolder(flag: string | false | undefined): Promise<string | undefined> {
  if (flag === false) return undefined;
  return flag ?? (await import("env-paths")).default("phrasalign", { suffix: "" }).cache;
}
