import { createRandom } from "@phrasalign/numeric";

/** A source row and a target row that translate each other. */
export type Pair = readonly [source: number, target: number];

/** The rows of the dictionary entries whose two words both have one. Spelling must match exactly. */
export function dictionaryPairs(
  sourceWords: readonly string[],
  targetWords: readonly string[],
  entries: Iterable<{ readonly source: string; readonly target: string }>,
): Pair[] {
  const [sources, targets] = [sourceWords, targetWords].map((words) => new Map(words.map((word, row) => [word, row])));
  const pairs = new Map<string, Pair>();
  for (const entry of entries) {
    const [source, target] = [sources.get(entry.source), targets.get(entry.target)];
    if (source !== undefined && target !== undefined) pairs.set(`${source} ${target}`, [source, target]);
  }
  return [...pairs.values()];
}

/** The words that both languages spell alike (Smith et al. 2017). */
export function identicalPairs(sourceWords: readonly string[], targetWords: readonly string[]): Pair[] {
  return dictionaryPairs(
    sourceWords,
    targetWords,
    sourceWords.map((word) => ({ source: word, target: word })),
  );
}

/** Sets aside all the pairs of a random fifth of the source words, and of no more than `most` words. */
export function holdOut(pairs: readonly Pair[], most: number, seed: number): { kept: Pair[]; held: Pair[] } {
  const random = createRandom(seed);
  const drawn = [...new Set(pairs.map(([source]) => source))].map((source) => ({ source, draw: random() }));
  drawn.sort((a, b) => a.draw - b.draw);
  const held = new Set(drawn.slice(0, Math.min(most, drawn.length / 5)).map(({ source }) => source));
  return { kept: pairs.filter(([source]) => !held.has(source)), held: pairs.filter(([source]) => held.has(source)) };
}
