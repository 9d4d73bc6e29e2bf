/**
 * C-value (Frantzi, Ananiadou and Mima 2000): a candidate's frequency, less the mean frequency of the longer candidates
 * that contain it, times the logarithm of its length. The length counts one more, so that single words score too
 * (Barrón-Cedeño et al. 2009).
 */
export function cValues(candidates: readonly { words: readonly number[]; frequency: number }[]): number[] {
  const containers = new Map(candidates.map(({ words }) => [words.join(), { count: 0, frequency: 0 }]));
  for (const { words, frequency } of candidates) {
    const nested = new Set<string>();
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= words.length - (start ? 0 : 1); end++)
        nested.add(words.slice(start, end).join());
    }
    for (const key of nested) {
      const entry = containers.get(key);
      if (!entry) continue;
      entry.count++;
      entry.frequency += frequency;
    }
  }
  return candidates.map(({ words, frequency }) => {
    const entry = containers.get(words.join());
    return Math.log2(words.length + 1) * (frequency - (entry?.count ? entry.frequency / entry.count : 0));
  });
}
