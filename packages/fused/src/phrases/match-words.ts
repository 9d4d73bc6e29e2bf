/** Source word i goes with target word `partners[i]`, or with none if that is -1. */
export interface Matching {
  readonly partners: number[];
  readonly gain: number;
}

/** Pairs words one to one, the strongest pair first. `gains[i]` says what source word i gains by each target word. */
export function matchWords(gains: readonly ReadonlyMap<number, number>[], targets: readonly number[]): Matching {
  const partners = gains.map(() => -1);
  for (let gain = 0; ; ) {
    let [best, source, target] = [0, -1, -1];
    for (let row = 0; row < gains.length; row++) {
      for (let column = 0; partners[row] < 0 && column < targets.length; column++) {
        const value = gains[row].get(targets[column]) ?? 0;
        if (value <= best || partners.includes(column)) continue;
        best = value;
        source = row;
        target = column;
      }
    }
    if (source < 0) return { partners, gain };
    partners[source] = target;
    gain += best;
  }
}

/** From 1 if the partners stand in the same order as their source words, to -1 if in the reverse. 0 for one pair. */
export function orderOf(partners: readonly number[]): number {
  let [sum, steps, last] = [0, 0, -1];
  for (const partner of partners) {
    if (partner < 0) continue;
    if (last >= 0) {
      sum += Math.sign(partner - last);
      steps++;
    }
    last = partner;
  }
  return steps && sum / steps;
}
