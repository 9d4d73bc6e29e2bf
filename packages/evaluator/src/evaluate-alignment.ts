import { EvaluatorError } from "./evaluator-error.js";
import { type LengthGroup, lengthGroup } from "./length-group.js";
import { phraseKey } from "./phrase-key.js";
import { type Outcome, type Scores, summarise } from "./scores.js";

export interface TermPair {
  source: string;
  /** `null` or blank where there is no translation; such a pair is passed over. */
  target: string | null;
}

export interface AlignmentOptions {
  /** How many answers count for each term: 100 by default, and `Infinity` for all. */
  depth?: number;
  /** Targets with the same key count as the same; `phraseKey` by default. */
  targetKey?: (phrase: string) => string;
}

export interface TermResult extends Outcome {
  /** As the gold list first spells it. */
  source: string;
  accepted: string[];
  group: LengthGroup;
}

export interface AlignmentReport {
  all: Scores;
  groups: Record<LengthGroup, Scores>;
  /** In the gold list's order. */
  terms: TermResult[];
}

/**
 * Scores a ranking, best first within a source, against a gold list, which may give a source several translations.
 * An unanswered term counts as 0, and a source that the gold list lacks is ignored. Sources are matched by `phraseKey`,
 * and their rows need not be adjacent. A repeated answer takes up a place each time. Both inputs are read once.
 * Throws `invalid-depth` unless the depth is a whole number from 1 or `Infinity`.
 */
export function evaluateAlignment(
  gold: Iterable<TermPair>,
  ranking: Iterable<TermPair>,
  { depth = 100, targetKey = phraseKey }: AlignmentOptions = {},
): AlignmentReport {
  if (!(depth >= 1 && Math.floor(depth) === depth)) {
    throw new EvaluatorError("invalid-depth", `The depth is ${depth}. Give a whole number, 1 or more.`);
  }
  const questions = gatherQuestions(gold);
  for (const { source, target } of ranking) {
    const answers = questions.get(phraseKey(source))?.answers;
    if (answers && answers.length < depth && target?.trim()) answers.push(target);
  }
  const terms = [...questions.values()].map((question) => judge(question, targetKey));
  const scoresOf = (group: LengthGroup): Scores => summarise(terms.filter((term) => term.group === group));
  return { all: summarise(terms), groups: { sw: scoresOf("sw"), n2n: scoresOf("n2n"), p2q: scoresOf("p2q") }, terms };
}

interface Question {
  source: string;
  accepted: string[];
  answers: string[];
}

/** The gold terms by `phraseKey`. */
export function gatherQuestions(gold: Iterable<TermPair>): Map<string, Question> {
  const questions = new Map<string, Question>();
  for (const { source, target } of gold) {
    const key = phraseKey(source);
    if (!key || !target?.trim()) continue;
    const question = questions.get(key) ?? { source, accepted: [], answers: [] };
    if (!question.accepted.includes(target)) question.accepted.push(target);
    questions.set(key, question);
  }
  return questions;
}

function judge({ source, accepted, answers }: Question, targetKey: (phrase: string) => string): TermResult {
  const keys = new Set(accepted.map((target) => targetKey(target)));
  const index = answers.findIndex((answer) => keys.has(targetKey(answer)));
  const rank = index < 0 ? undefined : index + 1;
  return { source, accepted, group: lengthGroup(source, accepted), rank, first: answers.at(0) };
}
