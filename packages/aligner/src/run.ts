import { methodOf, type Run } from "@phrasalign/methods";
import { DEFAULTS } from "@phrasalign/model";
import { openRunner } from "@phrasalign/pipeline";
import { type AlignOptions, checkOptions } from "./options.js";

/** The module whose stages this package's threads and a queue's workers run. */
export const STAGE_MODULE: string = new URL("../dist/stages.js", import.meta.url).href;

/** Checks the options, picks the method, and keeps a runner open for as long as `use` takes. */
export async function withRun<Value>(
  options: Partial<AlignOptions>,
  use: (run: Run) => Promise<Value>,
): Promise<Value> {
  checkOptions(options);
  const { seed = DEFAULTS.seed, onEvent: emit = () => {}, prior } = options;
  const method = methodOf(options);
  const runner = await openRunner(STAGE_MODULE, options);
  try {
    return await use({ method, runner, emit, seed, prior });
  } finally {
    await runner.close();
  }
}
