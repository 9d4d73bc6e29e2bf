/** The key under which a corpus's costs list a string of particles or endings, as against a word of that spelling. */
export const asTail = (tail: string): string => `-${tail}`;

/** Cuts a word into a corpus's stem and tail, 파일에서는 → 파일, 에서는, unless it is cheaper whole or has no such cut. */
export function koreanCutter(costs: ReadonlyMap<string, number>): (run: string) => string[] {
  const costOf = (key: string): number => costs.get(key) ?? Infinity;
  return (run) => {
    let [best, least] = [[run], costOf(run)];
    for (let cut = run.length - 1; cut > 0; cut--) {
      const [stem, tail] = [run.slice(0, cut), run.slice(cut)];
      const cost = costOf(stem) + costOf(asTail(tail));
      if (cost < least) [best, least] = [[stem, tail], cost];
    }
    return best;
  };
}
