import { AlignerError, type Model } from "@phrasalign/model";
import { centreColumns, matrixFrom, normaliseRows, selectRows, topK } from "@phrasalign/numeric";
import { termVectors } from "./phrase-vectors.js";
import { decisionsOf } from "./translate.js";

/** Once the list's mean is taken out, unrelated terms have cosines around 0. Halfway to 1, they share most of their meaning. */
const ALIKE = 0.5;

function vectorsOf(model: Model, terms: readonly string[]): (Float32Array | undefined)[] {
  try {
    return termVectors(model, "source", terms);
  } catch (error) {
    if (error instanceof AlignerError && error.code === "NO_VECTORS") return [];
    throw error;
  }
}

/**
 * A list of terms, in which those that lie nearer to a dropped phrase than to any accepted term of the list have moved
 * down: the nearer, the further. A method without vectors moves none.
 */
export function lowerLikeDropped<Item>(model: Model, items: readonly Item[], termOf: (item: Item) => string): Item[] {
  const index = decisionsOf(model);
  const { dropped } = index.rules.all.source;
  if (dropped.length === 0) return [...items];
  const terms = [...items.map(termOf), ...dropped];
  const known = vectorsOf(model, terms).flatMap((vector, at) => (vector ? [{ at, vector }] : []));
  const accepted = new Set(index.all().flatMap(({ source, status }) => (status === "accepted" ? [source] : [])));
  const rowsWhere = (passes: (at: number) => boolean): number[] =>
    [...known.keys()].filter((row) => passes(known[row].at));
  const [bad, good] = [rowsWhere((at) => at >= items.length), rowsWhere((at) => accepted.has(terms[at]))];
  if (bad.length === 0) return [...items];
  const vectors = normaliseRows(centreColumns(matrixFrom(known.map(({ vector }) => vector))));
  const [toBad, toGood] = [bad, good].map((rows) =>
    rows.length > 0 ? topK(vectors, selectRows(vectors, rows), 1).scores : [],
  );
  const places = [...items.keys()];
  for (const [row, { at }] of known.entries()) {
    const excess = toBad[row] - Math.max(toGood[row] ?? 0, ALIKE);
    if (at < items.length && excess > 0) places[at] += (items.length * excess) / (1 - ALIKE);
  }
  return [...items.keys()].sort((a, b) => places[a] - places[b]).map((at) => items[at]);
}
