import { type AlignEvent, type AlignOptions, align, eraseCached, eraseShared } from "@phrasalign/aligner";
import { readSomePairs, readSomeTerms, readTermbase } from "@phrasalign/glossary";
import type { ModelSummary } from "../models/model-thread.js";
import { LIMITS } from "../schemas/limits.js";
import { ServerError } from "../server-error.js";
import { answerCalls } from "../threads/answer-calls.js";

/** The options of `align`, with paths for the files. */
export type JobOptions = Omit<AlignOptions, "dictionary" | "termbase" | "terms" | "onEvent"> & {
  dictionary?: string;
  termbase?: string;
  terms?: string;
};

/** Enough to find the term in its file, and to keep the message on one line. */
const QUOTED_CHARACTERS = 30;

/** A longer term could be listed, but no request could name it. */
async function readReviewable(path: string, language: string): Promise<string[]> {
  const terms = await readSomeTerms(path, language);
  const long = terms.find((term) => term.length > LIMITS.termCharacters);
  if (long === undefined) return terms;
  const cause = `the term that starts "${long.slice(0, QUOTED_CHARACTERS)}" has over ${LIMITS.termCharacters} characters`;
  throw new ServerError("REQUEST_INVALID", `${path}: ${cause}. Put one term on each line.`);
}

const calls = {
  eraseCached,
  eraseShared,

  async align({ dictionary, termbase, terms, ...options }: JobOptions): Promise<ModelSummary> {
    const { sourceLanguage, targetLanguage, glossary } = await align({
      ...options,
      dictionary: dictionary ? (languages) => readSomePairs(dictionary, languages) : undefined,
      termbase: termbase ? (languages) => readTermbase(termbase, languages) : undefined,
      terms: terms ? (languages) => readReviewable(terms, languages.source) : undefined,
      onEvent: (event) => void server.onEvent.asEvent(event),
    });
    return { sourceLanguage, targetLanguage, terms: glossary.length };
  },
};

export type JobCalls = typeof calls;

const server = answerCalls<{ onEvent(event: AlignEvent): void }>(calls);
