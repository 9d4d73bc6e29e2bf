import { setFlagsFromString } from "node:v8";

/**
 * A run is short, and each of its threads compiles the same code again, on cores that the work needs. With less inlining
 * and no peeled loops, the compiler saves more time than its code loses. The library leaves a program's engine as it is.
 */
export function tuneEngine(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  setFlagsFromString("--no-turbo-loop-peeling");
}
