import { encode } from "@phrasalign/fused";
import {
  AlignerError,
  type Both,
  findCandidate,
  type Scorer,
  type ScorerKind,
  type Sides,
  type Term,
  type TermSpace,
} from "@phrasalign/model";
import { createMatrix, type Matrix, matrixFrom, multiply, rowOf } from "@phrasalign/numeric";
import { bestScores, type Scores } from "../best-scores.js";
import { vectorsOfWord } from "./inputs.js";
import { recall, runWhole } from "./pretrained.js";
import type { Whole } from "./whole.js";

/** The best source candidates, among which CSLS measures how much of a hub each target is. */
export const SOURCES = 3000;

export interface WholeParts {
  readonly composition: Whole;
  /** The word vectors that a trained encoder reads. */
  readonly vectors: Both<Matrix> | null;
}

const sourceWordsOf = ({ vectors }: WholeParts): Matrix => vectors?.[0] ?? createMatrix(0, 0);

/** Throws `PRIOR_NEEDED` if the pretrained model is gone, or is no longer the same. */
async function encodeTerms(
  texts: readonly string[],
  { source }: Sides,
  parts: WholeParts,
): Promise<(Float32Array | undefined)[]> {
  const { prior, trained } = parts.composition;
  if (trained) {
    const folder = prior && (await recall(prior, (pretrained) => pretrained?.field("folder")));
    return (await import("./encode-fresh.js")).encodeFresh(
      texts,
      source.vocabulary,
      sourceWordsOf(parts),
      trained,
      folder,
    );
  }
  const encoded = prior && (await encode(await recall(prior, runWhole), texts));
  return texts.map((_, row) => encoded && rowOf(encoded, row));
}

function scoreWhole(
  { candidate, words }: Term,
  vector: Float32Array | undefined,
  parts: WholeParts,
): Scores | undefined {
  const { targets, penalties, trained, prior } = parts.composition;
  if (!vector || targets.columns === 0) return undefined;
  const cosines = multiply(matrixFrom([vector]), targets, { transposeB: true }).data;
  const values = cosines.map((cosine, at) => cosine + (penalties?.[at] ?? 0));
  if (trained?.oneLanguage && candidate !== undefined) values[candidate] = -Infinity;
  // A pretrained model reads any word.
  const isRead = (word: Term["words"][number]): boolean => vectorsOfWord(sourceWordsOf(parts), word).length > 0;
  return { values, coverage: prior ? 1 : words.filter(isRead).length / words.length, words: () => [] };
}

/** The vectors of terms that were asked for later. They stay out of the parts, and so out of the model's file. */
const PREPARED = new WeakMap<WholeParts, Map<string, Float32Array | undefined>>();

/** With the terms that its scorer has been prepared for. */
export function compositionOf(parts: WholeParts): Whole {
  const terms = new Map(parts.composition.terms);
  for (const [text, vector] of PREPARED.get(parts) ?? []) if (vector) terms.set(text, vector);
  return { ...parts.composition, terms };
}

/** It translates the terms that it was built with, and those that it has been prepared for. */
export function wholeScorer(sides: Sides, parts: WholeParts): Scorer {
  const [{ source, target }, { terms, targets }] = [sides, parts.composition];
  const prepared = PREPARED.get(parts) ?? new Map<string, Float32Array | undefined>();
  PREPARED.set(parts, prepared);
  const vectorOf = (text: string): Float32Array | undefined => terms.get(text) ?? prepared.get(text);
  const spaces = {
    source(): TermSpace {
      const encoded = [...source.candidates.keys()].filter((at) => terms.has(source.candidates[at].text));
      const rows = encoded.map((at) => terms.get(source.candidates[at].text) as Float32Array);
      return { candidates: encoded, vectors: matrixFrom(rows), vectorOf };
    },
    target: (): TermSpace => ({
      candidates: [...target.candidates.keys()],
      vectors: targets,
      vectorOf(text) {
        const candidate = findCandidate(text, target);
        return candidate === undefined ? undefined : rowOf(targets, candidate);
      },
    }),
  };
  return {
    kind: WHOLE_SCORER.name,
    parts,
    isCalibrated: false,
    propose: (queries, { maxWords }) =>
      queries.map(({ term, size }) => bestScores(scoreWhole(term, vectorOf(term.text), parts), target, size, maxWords)),
    async prepare(texts) {
      const fresh = texts.filter((text) => !terms.has(text) && !prepared.has(text));
      const vectors = fresh.length ? await encodeTerms(fresh, sides, parts) : [];
      for (const [row, vector] of vectors.entries()) prepared.set(fresh[row], vector);
    },
    reverse() {
      throw new AlignerError(
        "OPTION_INVALID",
        "This model's method translates one way only. Align with the corpora swapped.",
      );
    },
    space: (side) => spaces[side](),
  };
}

export const WHOLE_SCORER: ScorerKind = { name: "whole", restore: wholeScorer };
