/** A bidiagonal or symmetric tridiagonal matrix. `beside[i]` joins i and i + 1; its last entry is 0. */
export interface Band {
  readonly diagonal: Float64Array;
  readonly beside: Float64Array;
}

/** A band of zeros. */
export function createBand(size: number): Band {
  return { diagonal: new Float64Array(size), beside: new Float64Array(size) };
}

/** Calls `sweep` on the last unreduced block, `low` to `high` inclusive, until the band is diagonal. */
export function diagonalise(
  { diagonal, beside }: Band,
  sweep: (low: number, high: number, negligible: number) => void,
): void {
  const norm = diagonal.reduce((most, value, i) => Math.max(most, Math.abs(value) + Math.abs(beside[i])), 0);
  const negligible = 4 * Number.EPSILON * norm;
  let sweepsLeft = 60 * diagonal.length;
  let high = diagonal.length - 1;
  while (high > 0) {
    let low = high;
    while (low > 0 && Math.abs(beside[low - 1]) > negligible) low--;
    if (low > 0) beside[low - 1] = 0;
    if (low === high) high--;
    else if (sweepsLeft-- > 0) sweep(low, high, negligible);
    else throw new Error("The QR iteration did not converge.");
  }
}

/** The eigenvalue of [[first, off], [off, last]] that is nearer to `last` (Wilkinson 1968). `off` is not 0. */
export function wilkinsonShift(first: number, off: number, last: number): number {
  const half = (first - last) / 2;
  return last - (off * off) / (half + (half < 0 ? -1 : 1) * Math.hypot(half, off));
}

/** The values from largest to smallest, and where each came from. */
export function sortDescending(unsorted: Float64Array): { values: Float32Array; order: number[] } {
  const order = [...unsorted.keys()].sort((a, b) => unsorted[b] - unsorted[a]);
  return { values: Float32Array.from(order, (i) => unsorted[i]), order };
}
