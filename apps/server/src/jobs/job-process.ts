import { getPriority, setPriority } from "node:os";
import { type AlignEvent, type AlignOptions, align } from "@phrasalign/aligner";
import { readSomePairs, readSomeTerms } from "@phrasalign/glossary";
import type { ModelSummary } from "../models/model-thread.js";
import type { Failure } from "../schemas/index.js";
import { failureOf } from "../server-error.js";

/** The options of `align`, with paths for the two lists. */
export type JobOrder = Omit<AlignOptions, "dictionary" | "terms" | "onEvent"> & { dictionary?: string; terms?: string };

export type Verdict = { type: "done"; summary: ModelSummary } | { type: "failed"; error: Failure };

export type JobReport = AlignEvent | Verdict;

/** On the scale of `nice`, so that requests come first. */
const PRIORITY = 10;

async function run({ dictionary, terms, ...options }: JobOrder): Promise<Verdict> {
  try {
    const { sourceLanguage, targetLanguage, glossary } = await align({
      ...options,
      dictionary: dictionary ? (languages) => readSomePairs(dictionary, languages) : undefined,
      terms: terms ? (languages) => readSomeTerms(terms, languages.source) : undefined,
      onEvent: (event) => process.send?.(event),
    });
    return { type: "done", summary: { sourceLanguage, targetLanguage, terms: glossary.length } };
  } catch (error) {
    return { type: "failed", error: failureOf(error) };
  }
}

setPriority(Math.max(getPriority(), PRIORITY));
// The server is gone, and the next one starts the job again. `process.exit` would wait for busy threads.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.once("message", async (order: JobOrder) => process.send?.(await run(order)));
if (!process.connected) process.exit();
