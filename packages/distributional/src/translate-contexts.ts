import { multiplySparse, type SparseMatrix } from "@phrasalign/numeric";

/**
 * The standard approach's projection (Liu 2020, equation 5.1): each context shares its weight evenly among its
 * translations, and one that has none is dropped. `pairs` holds source and target ids; a repeated pair counts once.
 */
export function translateContexts(
  vectors: SparseMatrix,
  pairs: Iterable<readonly [source: number, target: number]>,
  targetColumns: number,
): SparseMatrix {
  const translations = Array.from({ length: vectors.columns }, () => new Set<number>());
  for (const [source, target] of pairs) translations[source].add(target);
  const rows = translations.map((targets) => [...targets].sort((a, b) => a - b));
  const rowStarts = new Uint32Array(rows.length + 1);
  for (const [row, { length }] of rows.entries()) rowStarts[row + 1] = rowStarts[row] + length;
  return multiplySparse(vectors, {
    rows: rows.length,
    columns: targetColumns,
    rowStarts,
    columnIds: Uint32Array.from(rows.flat()),
    values: Float32Array.from(rows.flatMap((targets) => targets.map(() => 1 / targets.length))),
  });
}
