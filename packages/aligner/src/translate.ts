import { lookUpWords } from "@phrasalign/corpus-prep";
import type { Entry, Model } from "./model.js";
import { checkOptions, DEFAULTS, type TranslateOptions } from "./options.js";
import { CandidateIndex } from "./phrases/candidate-index.js";
import { rankPhrases } from "./phrases/rank-phrases.js";

/** Scores are shares of a shortlist, so it is as long for the first translation as for the first hundred. */
const SHORTLIST = 100;

/** Translates any terms, also those that the source corpus lacks. There is one entry for each, in the same order. */
export function translate(model: Model, terms: readonly string[], options: TranslateOptions = {}): Entry[] {
  checkOptions(options);
  const { top = DEFAULTS.top, maxWords = Infinity, minScore = 0 } = options;
  const [sources, targets] = [new CandidateIndex(model.source), new CandidateIndex(model.target)];
  return terms.map((source) => {
    const words = lookUpWords(source, model.source.vocabulary);
    const frequency = sources.candidates[sources.find(words.map(({ id }) => id)) ?? -1]?.frequency ?? 0;
    const translations = rankPhrases({ words, frequency }, model, targets, { maxWords, size: Math.max(SHORTLIST, top) })
      .filter(({ probability }) => probability >= minScore)
      .slice(0, top)
      .map(({ candidate, probability }) => ({
        target: candidate.text,
        score: probability,
        frequency: candidate.frequency,
      }));
    return { source, frequency, translations };
  });
}
