/** Up to `count` of the items, in a random order (Fisher and Yates 1938). */
export function draw<Item>(items: readonly Item[], random: () => number, count: number = items.length): Item[] {
  const pool = [...items];
  const size = Math.min(count, pool.length);
  for (let at = 0; at < size; at++) {
    const other = at + Math.floor(random() * (pool.length - at));
    [pool[at], pool[other]] = [pool[other], pool[at]];
  }
  return pool.slice(0, size);
}

export const drawOne = <Item>(items: readonly Item[], random: () => number): Item =>
  items[Math.floor(random() * items.length)];
