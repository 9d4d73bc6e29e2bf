/** Items sorted into groups: those of group g are `members` from `starts[g]` up to `starts[g + 1]`. */
export interface Groups {
  readonly starts: Uint32Array;
  readonly members: Uint32Array;
}

/** The group of an item that is to be left out. */
export const NO_GROUP = -1;

/** A stable counting sort of the indices of `groupOf`. An item whose group is negative is left out. */
export function groupBy(groupOf: Uint32Array | Int32Array, groupCount: number): Groups {
  const starts = new Uint32Array(groupCount + 1);
  for (let item = 0; item < groupOf.length; item++) if (groupOf[item] >= 0) starts[groupOf[item] + 1]++;
  for (let group = 0; group < groupCount; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  const members = new Uint32Array(starts[groupCount]);
  for (let item = 0; item < groupOf.length; item++) if (groupOf[item] >= 0) members[next[groupOf[item]]++] = item;
  return { starts, members };
}
