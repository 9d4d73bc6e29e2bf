import { type AlignmentOptions, gatherQuestions, type TermPair } from "./evaluate-alignment.js";
import { phraseKey } from "./phrase-key.js";

export interface GlossaryReport {
  /** The area under the curve: the precision at each term's first right row, summed, over all the gold terms. */
  averagePrecision: number;
  /** What a cut-off at each score would give, highest score first. */
  curve: { score: number; precision: number; recall: number }[];
}

/**
 * Judges whether scores compare across terms, by ranking all the rows together. Rows of equal score enter together.
 * Rows for a source that the gold list lacks are passed over, and so are a term's right rows after its first.
 */
export function evaluateGlossary(
  gold: Iterable<TermPair>,
  glossary: Iterable<TermPair & { score: number }>,
  { targetKey = phraseKey }: Pick<AlignmentOptions, "targetKey"> = {},
): GlossaryReport {
  const questions = gatherQuestions(gold);
  const found = new Set<string>();
  const curve: GlossaryReport["curve"] = [];
  let wrong = 0;
  for (const { source, target, score } of [...glossary].sort((a, b) => b.score - a.score)) {
    const question = questions.get(phraseKey(source));
    if (!question || !target?.trim()) continue;
    if (question.accepted.some((accepted) => targetKey(accepted) === targetKey(target))) found.add(question.source);
    else wrong++;
    if (curve.at(-1)?.score === score) curve.pop();
    curve.push({ score, precision: found.size / (found.size + wrong), recall: found.size / questions.size });
  }
  const areas = curve.map(({ precision, recall }, at) => precision * (recall - (curve[at - 1]?.recall ?? 0)));
  return { averagePrecision: areas.reduce((sum, area) => sum + area, 0), curve };
}
