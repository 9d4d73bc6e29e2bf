import { type AlignmentOptions, type AlignmentReport, evaluateAlignment, type TermPair } from "./evaluate-alignment.js";
import { phraseKey } from "./phrase-key.js";

/** Scores ranked synonyms as `evaluateAlignment` does, except that a term offered as its own synonym takes no place. */
export function evaluateSynonymy(
  gold: Iterable<TermPair>,
  ranking: Iterable<TermPair>,
  options: AlignmentOptions = {},
): AlignmentReport {
  const isOther = ({ source, target }: TermPair): boolean => phraseKey(source) !== phraseKey(target ?? "");
  return evaluateAlignment([...gold].filter(isOther), [...ranking].filter(isOther), options);
}
