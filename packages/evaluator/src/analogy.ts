import { normaliseRows, rowOf } from "@phrasalign/numeric";
import { type Embeddings, embed, entryKey, hasVector, nearestEntries, type ScoredPair } from "./embeddings.js";
import { type Scores, summarise } from "./scores.js";

/** `a` is to `b` as `c` is to the answer. */
export interface Analogy {
  a: string;
  b: string;
  c: string;
}

/**
 * The entries nearest to b − a + c, over unit vectors (Mikolov et al. 2013), less the question's own three.
 * A question has no answers if one of its phrases has no vector.
 */
export function solveAnalogies(
  questions: readonly Analogy[],
  embeddings: Embeddings,
  depth = 10,
): Omit<ScoredPair, "source">[][] {
  const [a, b, c] = (["a", "b", "c"] as const).map((part) =>
    embed(
      embeddings,
      questions.map((question) => question[part]),
    ),
  );
  const offsets = { ...a, data: b.data.map((value, at) => value - a.data[at] + c.data[at]) };
  for (const row of questions.keys()) {
    if (![a, b, c].every((part) => hasVector(part, row))) rowOf(offsets, row).fill(0);
  }
  // Each of the three may be there in lower case, capitalised and in capitals.
  return nearestEntries(normaliseRows(offsets), embeddings, depth + 9).map((entries, row) => {
    const given = [questions[row].a, questions[row].b, questions[row].c].map(entryKey);
    return entries.filter(({ target }) => !given.includes(entryKey(target))).slice(0, depth);
  });
}

/** Scores each question's answers, best first, against its `d`. `precisionAt1` is the usual accuracy, over all questions. */
export function evaluateAnalogy(
  gold: readonly { d: string }[],
  answers: readonly (readonly { target: string }[])[],
): Scores {
  return summarise(
    gold.map(({ d }, at) => {
      const ranked = answers[at] ?? [];
      const place = ranked.findIndex(({ target }) => entryKey(target) === entryKey(d)) + 1;
      return { rank: place || undefined, first: ranked.at(0)?.target };
    }),
  );
}
