import { normaliseSparseRows, type SparseMatrix } from "@phrasalign/numeric";

/** Adds a weight to each of some columns of a bag. */
export type AddToBag = (columns: readonly number[], weight: number) => void;

/** Bags of strings as unit vectors over the strings that the targets have, where a rarer string weighs more. */
export class BagSpace {
  readonly targets: SparseMatrix;
  private readonly ids = new Map<string, number>();
  private readonly rarity: number[];

  constructor(targets: readonly (readonly string[])[]) {
    const counts: number[] = [];
    const idOf = (key: string): number => {
      const id = this.ids.get(key) ?? counts.push(0) - 1;
      if (counts[id]++ === 0) this.ids.set(key, id);
      return id;
    };
    const rows = targets.map((keys) => distinct(keys).map(idOf));
    this.rarity = counts.map((count) => Math.log(1 + targets.length / count));
    this.targets = this.vectors(rows, (columns, add) => add(columns, 1));
  }

  /** The columns of those strings that some target has. */
  columnsOf(keys: readonly string[]): number[] {
    return keys.map((key) => this.ids.get(key) ?? -1).filter((id) => id >= 0);
  }

  /** A row for each item, whose bag `fill` fills with weights above 0. */
  vectors<Item>(items: readonly Item[], fill: (item: Item, add: AddToBag, row: number) => void): SparseMatrix {
    const { rarity } = this;
    const [sums, touched] = [new Float64Array(rarity.length), new Uint32Array(rarity.length)];
    const [rowStarts, columnIds, values] = [new Uint32Array(items.length + 1), [] as number[], [] as number[]];
    let count = 0;
    const add: AddToBag = (columns, weight) => {
      for (const column of columns) {
        if (sums[column] === 0) touched[count++] = column;
        sums[column] += weight;
      }
    };
    for (let row = 0; row < items.length; row++) {
      count = 0;
      fill(items[row], add, row);
      touched.subarray(0, count).sort();
      for (let at = 0; at < count; at++) {
        columnIds.push(touched[at]);
        values.push(sums[touched[at]] * rarity[touched[at]]);
        sums[touched[at]] = 0;
      }
      rowStarts[row + 1] = values.length;
    }
    const cells = { rowStarts, columnIds: new Uint32Array(columnIds), values: new Float32Array(values) };
    return normaliseSparseRows({ rows: items.length, columns: rarity.length, ...cells });
  }
}

/** For short lists. */
export const distinct = <Item>(items: readonly Item[]): Item[] =>
  items.filter((item, at) => items.indexOf(item) === at);
