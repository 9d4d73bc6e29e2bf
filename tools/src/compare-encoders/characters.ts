import { createMatrix, normaliseRows, rowOf } from "@phrasalign/numeric";
import type { EncoderPlan } from "./models.js";

const BY_CHARACTERS = { name: "characters", module: import.meta.url };

/** A plan whose target is read character by character. A character's vector is the mean of the words that have it. */
export function byCharacters({ sides: [source, target], languages, ...plan }: EncoderPlan): EncoderPlan {
  const inputs = target.inputs.map(BY_CHARACTERS, async ({ words }) => {
    const { vocabulary, candidates } = await target.side.get();
    // A word in another script stays whole.
    const unitsOf = (word: number): string[] => vocabulary.lemmas[word].match(/\p{Script=Han}|\P{Script=Han}+/gu) ?? [];
    const known = Array.from({ length: words.rows }, (_, word) => unitsOf(word));
    const rows = new Map([...new Set(known.flat())].map((unit, row) => [unit, row]));
    const rowsOf = (units: string[]) => units.flatMap((unit) => rows.get(unit) ?? []);
    const sums = createMatrix(rows.size, words.columns);
    for (const [word, units] of known.entries()) {
      for (const sum of rowsOf(units).map((row) => rowOf(sums, row)))
        for (const [axis, value] of rowOf(words, word).entries()) sum[axis] += value;
    }
    const phrases = candidates
      .map((candidate) => candidate.words.flatMap(unitsOf))
      .map((units) => (units.every((unit) => rows.has(unit)) ? rowsOf(units) : []));
    return { vectors: normaliseRows(sums), words, phrases };
  });
  const language = languages[1].map(BY_CHARACTERS, async (own) => ({ ...own, ...(await inputs.get()) }));
  return { ...plan, sides: [source, { ...target, inputs }], languages: [languages[0], language] };
}
