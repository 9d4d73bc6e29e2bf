/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);
}

/** 0 if either list is constant, since it then tells nothing of the other. */
export function pearson(a: readonly number[], b: readonly number[]): number {
  if ([a, b].some((values) => values.every((value) => value === values[0]))) return 0;
  const [x, y] = [a, b].map((values) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  });
  const moment = (u: number[], v: number[]): number => mean(u.map((value, at) => value * v[at]));
  return moment(x, y) / Math.sqrt(moment(x, x) * moment(y, y));
}

/** Ties share the mean of their ranks. */
export function spearman(a: readonly number[], b: readonly number[]): number {
  return pearson(ranks(a), ranks(b));
}

function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const last = new Map(sorted.map((value, at) => [value, at]));
  const first = new Map(sorted.map((value, at) => [value, at] as const).reverse());
  return values.map((value) => ((first.get(value) ?? 0) + (last.get(value) ?? 0)) / 2);
}
