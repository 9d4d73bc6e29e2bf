import { type Model, SIDES, type SideName, type TermSpace } from "@phrasalign/model";
import { type Matrix, matrixFrom, rowOf } from "@phrasalign/numeric";

export interface PhraseVectors {
  readonly phrases: { readonly text: string; readonly language: string }[];
  /** A unit row for each phrase. */
  readonly vectors: Matrix;
}

const embeddings = new WeakMap<Model, Partial<Record<SideName, TermSpace>>>();

/** Throws `NO_VECTORS`. */
export function embedded(model: Model, side: SideName): TermSpace {
  const sides = embeddings.get(model) ?? {};
  embeddings.set(model, sides);
  sides[side] ??= model.scorer.space(side);
  return sides[side];
}

/** Each term's unit vector in the shared space; undefined if one of its words has none. Throws `NO_VECTORS`. */
export function termVectors(model: Model, side: SideName, terms: readonly string[]): (Float32Array | undefined)[] {
  return terms.map((term) => embedded(model, side).vectorOf(term));
}

/**
 * Both languages' candidates in the shared space, each as the sum of its words. Those with a word too rare to have a
 * vector are left out. A method that encodes whole phrases gives those that it encoded. Throws `NO_VECTORS`.
 */
export function allVectors(model: Model): PhraseVectors {
  const rows = SIDES.flatMap((side) => {
    const [{ language, candidates }, found] = [model[side], embedded(model, side)];
    return found.candidates.map((at, row) => ({
      phrase: { text: candidates[at].text, language },
      vector: rowOf(found.vectors, row),
    }));
  });
  return { phrases: rows.map(({ phrase }) => phrase), vectors: matrixFrom(rows.map(({ vector }) => vector)) };
}
