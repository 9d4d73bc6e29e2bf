import { type AlignEvent, type AlignOptions, align, eraseCached, eraseShared } from "@phrasalign/aligner";
import { readSomePairs, readSomeTerms } from "@phrasalign/glossary";
import type { ModelSummary } from "../models/model-thread.js";
import { answerCalls } from "../threads/answer-calls.js";

/** The options of `align`, with paths for the two lists. */
export type JobOrder = Omit<AlignOptions, "dictionary" | "terms" | "onEvent"> & { dictionary?: string; terms?: string };

const calls = {
  eraseCached,
  eraseShared,

  async align({ dictionary, terms, ...options }: JobOrder): Promise<ModelSummary> {
    const { sourceLanguage, targetLanguage, glossary } = await align({
      ...options,
      dictionary: dictionary ? (languages) => readSomePairs(dictionary, languages) : undefined,
      terms: terms ? (languages) => readSomeTerms(terms, languages.source) : undefined,
      onEvent: (event) => void server.onEvent.asEvent(event),
    });
    return { sourceLanguage, targetLanguage, terms: glossary.length };
  },
};

export type JobCalls = typeof calls;

const server = answerCalls<{ onEvent(event: AlignEvent): void }>(calls);
