import { lookUpWords } from "@phrasalign/corpus-prep/prepared";
import { type Matrix, matrixFrom, rowOf, topK } from "@phrasalign/numeric";
import { AlignerError } from "./errors.js";
import { sumWords } from "./methods/sum-words.js";
import type { Model, SideName } from "./model.js";
import { loadModel } from "./model-file.js";
import { findCandidate } from "./translate.js";

export interface PhraseVectors {
  readonly phrases: { readonly text: string; readonly language: string }[];
  /** A unit row for each phrase. */
  readonly vectors: Matrix;
}

/** The candidates that have a vector, in their order, with a unit row for each. */
interface Embedded {
  readonly candidates: readonly number[];
  readonly vectors: Matrix;
}

const wordVectors = (model: Model, side: SideName): Matrix => model.vectors[side === "source" ? 0 : 1];

function embed(model: Model, side: SideName): Embedded {
  const { composition } = model;
  const { candidates } = model[side];
  if (composition?.kind === "whole") {
    if (side === "target") return { candidates: [...candidates.keys()], vectors: composition.targets };
    const encoded = [...candidates.keys()].filter((at) => composition.terms.has(candidates[at].text));
    const rows = encoded.map((at) => composition.terms.get(candidates[at].text) as Float32Array);
    return { candidates: encoded, vectors: matrixFrom(rows) };
  }
  const words = wordVectors(model, side);
  if (words.rows === 0) {
    throw new AlignerError(
      "NO_VECTORS",
      "The model's method makes no dense vectors. Align with fused, mean, cmwep or prior.",
    );
  }
  const covered = [...candidates.keys()].filter((at) => candidates[at].words.every((word) => word < words.rows));
  return {
    candidates: covered,
    vectors: sumWords(
      covered.map((at) => candidates[at]),
      words,
    ),
  };
}

const embeddings = new WeakMap<Model, Partial<Record<SideName, Embedded>>>();

/** Throws `NO_VECTORS`. */
export function embedded(model: Model, side: SideName): Embedded {
  const sides = embeddings.get(model) ?? {};
  embeddings.set(model, sides);
  sides[side] ??= embed(model, side);
  return sides[side];
}

/** Each term's unit vector in the shared space; undefined if one of its words has none. Throws `NO_VECTORS`. */
export function termVectors(model: Model, side: SideName, terms: readonly string[]): (Float32Array | undefined)[] {
  const { composition } = model;
  const { vectors } = embedded(model, side);
  return terms.map((term) => {
    if (composition?.kind === "whole") {
      if (side === "source") return composition.terms.get(term);
      const candidate = findCandidate(model, side, term);
      return candidate === undefined ? undefined : rowOf(vectors, candidate);
    }
    const [words, known] = [lookUpWords(term, model[side].vocabulary).map(({ id }) => id), wordVectors(model, side)];
    const isCovered = words.length > 0 && words.every((id) => id >= 0 && id < known.rows);
    return isCovered ? sumWords([{ words }], known).data : undefined;
  });
}

/** A candidate is offered as a synonym if it is among so many times `top` of the nearest. */
const SEARCHED = 30;

/**
 * A term's nearest terms in its own language, with their cosines. Those that only add words to it or drop some are left
 * out. Throws `NO_VECTORS`.
 */
export function synonymsOf(model: Model, side: SideName, term: string, top: number): { term: string; score: number }[] {
  const [vector] = termVectors(model, side, [term]);
  if (!vector) return [];
  const { candidates, vectors } = embedded(model, side);
  const own = lookUpWords(term, model[side].vocabulary).map(({ id }) => id);
  const holds = (all: readonly number[], some: readonly number[]): boolean => some.every((id) => all.includes(id));
  const { ids, scores } = topK(matrixFrom([vector]), vectors, SEARCHED * top);
  return Array.from(ids, (row, at) => ({ candidate: model[side].candidates[candidates[row]], score: scores[at] }))
    .filter(({ candidate: { words } }) => !holds(words, own) && !holds(own, words))
    .slice(0, top)
    .map(({ candidate, score }) => ({ term: candidate.text, score }));
}

/**
 * Both languages' candidates in the shared space, each as the sum of its words. Those with a word too rare to have a
 * vector are left out. A method that encodes whole phrases gives those that it encoded. Throws `NO_VECTORS`.
 */
export function phraseVectors(modelPath: string): PhraseVectors {
  const model = loadModel(modelPath, { lazyTexts: true });
  const rows = (["source", "target"] as const).flatMap((side) => {
    const [{ language, candidates }, found] = [model[side], embedded(model, side)];
    return found.candidates.map((at, row) => ({
      phrase: { text: candidates[at].text, language },
      vector: rowOf(found.vectors, row),
    }));
  });
  return { phrases: rows.map(({ phrase }) => phrase), vectors: matrixFrom(rows.map(({ vector }) => vector)) };
}
