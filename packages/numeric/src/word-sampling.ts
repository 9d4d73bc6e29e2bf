/** The chance to keep each word's tokens (Mikolov et al. 2013, as word2vec computes it). A `subsample` of 0 keeps all. */
export function keepChances(counts: Float64Array, subsample: number): Float32Array {
  const threshold = subsample * counts.reduce((sum, count) => sum + count, 0);
  return Float32Array.from(counts, (count) =>
    count <= threshold || subsample === 0 ? 1 : Math.min(1, Math.sqrt(threshold / count) + threshold / count),
  );
}

/** To draw a word, pick a slot evenly, then take its own word with `chances[slot]` and otherwise `aliases[slot]`. */
export interface AliasTable {
  readonly chances: Float64Array;
  readonly aliases: Uint32Array;
}

/** An alias table (Vose 1991) for the noise distribution, count^0.75. */
export function noiseTable(counts: Float64Array): AliasTable {
  const weights = counts.map((count) => count ** 0.75);
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  const chances = weights.map((weight) => weight / mean);
  const aliases = Uint32Array.from(counts.keys());
  const light = [...counts.keys()].filter((word) => chances[word] < 1);
  const heavy = [...counts.keys()].filter((word) => chances[word] >= 1);
  for (let i = 0; i < light.length && heavy.length > 0; i++) {
    const donor = heavy[heavy.length - 1];
    aliases[light[i]] = donor;
    chances[donor] -= 1 - chances[light[i]];
    if (chances[donor] < 1) {
      heavy.pop();
      light.push(donor);
    }
  }
  return { chances, aliases };
}
