import { CliError } from "./cli-error.js";
import { exitWith } from "./exit-with.js";
import { createProgram } from "./program.js";

// SIGINT has no listener on purpose: the system then ends the process at once, even while the main thread computes.
process.on("uncaughtException", exitWith);
process.stdout.on("error", (cause: Error) => {
  exitWith(new CliError("OUTPUT_FAILED", `standard output cannot be written (${cause.message}).`, { cause }));
});
// Losing the reader of the messages is no reason to lose the result.
process.stderr.on("error", () => {});

await createProgram().parseAsync().catch(exitWith);
