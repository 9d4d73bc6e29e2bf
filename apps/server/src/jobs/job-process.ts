import { type AlignEvent, type AlignOptions, align, eraseCached, eraseShared } from "@phrasalign/aligner";
import { openTermbase, removePair } from "@phrasalign/aligner/review";
import { readSomePairs, readSomeTerms, readTermbase } from "@phrasalign/glossary";
import { languageName } from "@phrasalign/languages";
import { type LanguagePair, openModel, pairName } from "@phrasalign/store";
import type { ModelSummary } from "../models/model-thread.js";
import { LIMITS } from "../schemas/limits.js";
import { ServerError } from "../server-error.js";
import { answerCalls } from "../threads/answer-calls.js";
import { checkTermList } from "./check-term-list.js";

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

/** Two target languages of one job would save over each other. */
function checkIsFree(languages: LanguagePair, taken: readonly LanguagePair[]): void {
  if (!taken.some((pair) => pairName(pair) === pairName(languages))) return;
  const message = `The glossary has ${languageName(languages.target)} already. Add these files there, or choose another language for them.`;
  throw new ServerError("LANGUAGE_REPEATED", message);
}

function summaryOf(model: string): ModelSummary {
  const { pair, pairs, glossary } = openModel(model, () => false);
  return {
    sourceLanguage: pair.source,
    targetLanguage: pair.target,
    terms: new Set(glossary.map(({ source }) => source)).size,
    pairs: pairs.length > 1 ? pairs.map((one) => ({ name: pairName(one), ...one })) : undefined,
  };
}

const calls = {
  eraseCached,
  eraseShared,

  /** `taken` are the pairs of the job's other target languages. */
  async align(
    { dictionary, termbase, terms, ...options }: JobOptions & { model: string },
    taken: readonly LanguagePair[],
  ): Promise<{ summary: ModelSummary; importStep?: number }> {
    const onEvent = (event: AlignEvent): void => void server.onEvent.asEvent(event);
    let listed: string[] = [];
    const readListed = async (path: string, { source }: LanguagePair): Promise<string[]> => {
      listed = await readReviewable(path, source);
      return listed;
    };
    const { glossary, model, importStep } = await align({
      ...options,
      // The first call that knows the languages, before any long work.
      async dictionary(languages) {
        checkIsFree(languages, taken);
        return dictionary ? readSomePairs(dictionary, languages) : [];
      },
      termbase: termbase ? (languages) => readTermbase(termbase, languages) : undefined,
      terms: terms ? (languages) => readListed(terms, languages) : undefined,
      onEvent,
    });
    const warning = checkTermList(listed, model);
    if (warning) onEvent({ type: "warning", message: `${terms}: ${warning}` });
    return { summary: { ...summaryOf(options.model), terms: glossary.length }, importStep };
  },

  /** Removes language pairs and undoes imports. Decisions stay, and so do the concepts that were edited since. */
  withdraw(model: string, pairs: readonly LanguagePair[], importSteps: readonly number[]): ModelSummary {
    for (const pair of pairs) removePair(model, pair);
    const termbase = openTermbase(model);
    try {
      for (const step of importSteps.toReversed()) termbase.undo(step, { partly: true });
    } finally {
      termbase.close();
    }
    return summaryOf(model);
  },
};

export type JobCalls = typeof calls;

const server = answerCalls<{ onEvent(event: AlignEvent): void }>(calls);
