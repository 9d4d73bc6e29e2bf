/** Source word i goes with target word `partners[i]`, or with none if that is -1. */
export interface Matching {
  readonly partners: number[];
  readonly gain: number;
}

/**
 * Pairs words one to one, the strongest pair first. `gains[i * columns + j]` is what pairing i with j gains over
 * leaving both alone; only positive gains are taken.
 */
export function matchWords(gains: ArrayLike<number>, rows: number, columns: number): Matching {
  const partners: number[] = new Array(rows).fill(-1);
  for (let gain = 0; ; ) {
    let best = -1;
    for (let at = 0; at < rows * columns; at++) {
      if (!(gains[at] > (best < 0 ? 0 : gains[best]))) continue;
      if (partners[Math.floor(at / columns)] < 0 && !partners.includes(at % columns)) best = at;
    }
    if (best < 0) return { partners, gain };
    partners[Math.floor(best / columns)] = best % columns;
    gain += gains[best];
  }
}

/** From 1 if the partners stand in the same order as their source words, to -1 if in the reverse. 0 for one pair. */
export function orderOf(partners: readonly number[]): number {
  const placed = partners.filter((partner) => partner >= 0);
  let sum = 0;
  for (let at = 1; at < placed.length; at++) sum += Math.sign(placed[at] - placed[at - 1]);
  return sum / Math.max(placed.length - 1, 1);
}
