import { applyMapping, fitMapping, type Mapping } from "@phrasalign/bwe";
import { type Matrix, rowOf, selectRows } from "@phrasalign/numeric";
import type { Seed } from "../signals/signal.js";

/** Each mapping is then fitted on four fifths of the seed, which is nearly as good as all of it. */
const FOLDS = 5;

/**
 * Word vectors, mapped into one space. A seed word is mapped by a mapping that was fitted without it, so that it looks
 * to the ranker as any other word does.
 */
export function mapVectors(source: Matrix, target: Matrix, seed: Seed): [Matrix, Matrix] {
  const pairs = [...seed].flatMap(([row, columns], at) => columns.map((column) => ({ row, column, fold: at % FOLDS })));
  const fitWithout = (hidden?: number): Mapping => {
    const kept = pairs.filter(({ fold }) => fold !== hidden);
    return fitMapping(
      selectRows(
        source,
        kept.map(({ row }) => row),
      ),
      selectRows(
        target,
        kept.map(({ column }) => column),
      ),
    );
  };
  const mapping = fitWithout();
  const mapped = applyMapping(source, mapping.source);
  for (let fold = 0; fold < FOLDS; fold++) {
    const rows = [...seed.keys()].filter((_, at) => at % FOLDS === fold);
    const hidden = applyMapping(selectRows(source, rows), fitWithout(fold).source);
    for (const [at, row] of rows.entries()) rowOf(mapped, row).set(rowOf(hidden, at));
  }
  return [mapped, applyMapping(target, mapping.target)];
}
