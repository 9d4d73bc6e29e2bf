import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { findDestination } from "@phrasalign/glossary";
import { CliError } from "./cli-error.js";

/** Paths by the name that a message gives them, such as `--out`. */
export type NamedPaths = Record<string, string | undefined>;

/** Throws unless each output can be written, and would harm no input and no other output. Links are seen through. */
export function checkOutputs(outputs: NamedPaths, inputs: NamedPaths): void {
  const taken = new Map<string, string>();
  for (const [option, given] of Object.entries(outputs)) {
    if (given === undefined) continue;
    const destination = findDestination(given);
    if (destination.kind !== "file") continue;

    const other = taken.get(destination.path);
    if (other)
      throw new CliError("OUTPUTS_COLLIDE", `${given}: named by both ${other} and ${option}. Give each its own file.`);
    taken.set(destination.path, option);

    for (const [name, input] of Object.entries(inputs)) {
      // A missing input is reported by whatever reads it.
      if (input === undefined || !existsSync(input)) continue;
      if (isSameFile(destination.path, input)) {
        throw new CliError("OUTPUT_IS_INPUT", `${given}: ${option} would overwrite ${name}. Choose another file.`);
      }
      checkOutside(option, given, name, input, destination.path);
      // A link inside a corpus is a document too, wherever it leads.
      checkOutside(option, given, name, input, join(realpathSync(dirname(given)), basename(given)));
    }
  }
}

/** Throws if the cache's files would be read as documents. */
export function checkCache(cache: string, corpora: NamedPaths): void {
  for (const [name, corpus] of Object.entries(corpora)) {
    if (corpus !== undefined && existsSync(corpus)) checkOutside("--cache", cache, name, corpus, realPathOf(cache));
  }
}

function checkOutside(option: string, given: string, name: string, corpus: string, real: string): void {
  const steps = relative(realpathSync(corpus), real);
  // A step with a leading dot either leaves the folder or is hidden, and hidden files are no documents.
  if (!statSync(corpus).isDirectory() || isAbsolute(steps) || steps.split(sep).some((step) => step.startsWith(".")))
    return;
  throw new CliError(
    "OUTPUT_IN_CORPUS",
    `${given}: ${option} is inside ${name}, where it would overwrite or become a document. Choose a path outside ${corpus}.`,
  );
}

/** The real path of a folder that may be still to be made. */
function realPathOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));
}

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && b !== undefined && a.dev === b.dev && a.ino === b.ino;
}
