import { createMatrix, normaliseRows, rowOf } from "@phrasalign/numeric";

/** A plan whose target is read character by character. A character's vector is the mean of the words that have it. */
export function byCharacters({ sides: [source, target], languages, ...plan }) {
  const inputs = target.inputs.map("characters", async ({ words }) => {
    const { vocabulary, candidates } = await target.side.get();
    // A word in another script stays whole.
    const unitsOf = (word) => vocabulary.lemmas[word].match(/\p{Script=Han}|\P{Script=Han}+/gu);
    const known = Array.from({ length: words.rows }, (_, word) => unitsOf(word));
    const rows = new Map([...new Set(known.flat())].map((unit, row) => [unit, row]));
    const sums = createMatrix(rows.size, words.columns);
    for (const [word, units] of known.entries()) {
      for (const sum of units.map((unit) => rowOf(sums, rows.get(unit))))
        for (const [axis, value] of rowOf(words, word).entries()) sum[axis] += value;
    }
    const phrases = candidates.map((candidate) => candidate.words.flatMap(unitsOf).map((unit) => rows.get(unit)));
    return { vectors: normaliseRows(sums), words, phrases: phrases.map((ids) => (ids.includes(undefined) ? [] : ids)) };
  });
  const language = languages[1].map("characters", async (own) => ({ ...own, ...(await inputs.get()) }));
  return { ...plan, sides: [source, { ...target, inputs }], languages: [languages[0], language] };
}
