import { inspect } from "node:util";
import { printError } from "./messages.js";

/** Ends the process with one line about the error, or quietly where the reader of the output has left (`| head`). */
export function exitWith(thrown: unknown): never {
  const error: NodeJS.ErrnoException = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (error.code === "EPIPE" || (error.cause as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit();

  const isExpected = typeof error.code === "string" && !error.code.startsWith("ERR_");
  const isDebugging = process.env.PHRASALIGN_DEBUG === "1";
  printError(
    isExpected || isDebugging ? error.message : `${error.message} (PHRASALIGN_DEBUG=1 shows where this arose)`,
  );
  if (isDebugging) process.stderr.write(`${inspect(error)}\n`);
  process.exit(1);
}
