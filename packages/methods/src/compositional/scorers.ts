import {
  AlignerError,
  type Both,
  type Dictionary,
  listedWords,
  once,
  reverseDictionary,
  type Scorer,
  type ScorerKind,
  type Sides,
  sumSpace,
  type Term,
} from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { bestScores } from "../best-scores.js";
import { denseSpace, normsOf, sparseSpace, type WordSpace } from "../vectors/word-space.js";
import { type Compared, scoreCompared } from "./compare-words.js";
import { type Component, readingsOf } from "./readings.js";
import { type Stack, scoreStack } from "./stack.js";

interface Parts<Composition> {
  readonly composition: Composition;
  /** The translations that come before any vector. */
  readonly dictionary: Dictionary;
}

/** `vectors` are the aligned words', in one space. A method that compares contexts has none. */
type ComparedParts = Parts<Compared> & { readonly vectors: Both<Matrix> | null };

const readings = (term: Term, { composition, dictionary }: Parts<Stack>): Component[][] =>
  readingsOf(term.words, (key) => listedWords(dictionary, key), composition.sameLength);

function noVectors(): never {
  throw new AlignerError(
    "NO_VECTORS",
    "The model's method makes no dense vectors. Align with fused, mean, cmwep or prior.",
  );
}

export function stackScorer(sides: Sides, parts: Parts<Stack>): Scorer {
  const [{ source, target }, { composition }] = [sides, parts];
  return {
    kind: STACK_SCORER.name,
    parts,
    isCalibrated: false,
    propose: (queries, { maxWords }) =>
      queries.map(({ term, size }) =>
        bestScores(scoreStack(readings(term, parts), composition, target), target, size, maxWords),
      ),
    reverse: () =>
      stackScorer(
        { source: target, target: source },
        { composition, dictionary: reverseDictionary(parts.dictionary, sides) },
      ),
    space: noVectors,
  };
}

const wordSpaceOf = (contexts: Compared["contexts"], vectors: ComparedParts["vectors"]): WordSpace =>
  contexts ? sparseSpace(contexts) : denseSpace(vectors ?? noVectors());

export function comparedScorer(sides: Sides, parts: ComparedParts): Scorer {
  const [{ source, target }, { composition }] = [sides, parts];
  const space = once(() => wordSpaceOf(composition.contexts, parts.vectors));
  return {
    kind: COMPARED_SCORER.name,
    parts,
    isCalibrated: false,
    propose: (queries, { maxWords }) =>
      queries.map(({ term, size }) =>
        bestScores(scoreCompared(readings(term, parts), composition, target, space()), target, size, maxWords),
      ),
    reverse() {
      const swapped = <Value>([first, second]: Both<Value>): Both<Value> => [second, first];
      const [contexts, vectors] = [
        composition.contexts && swapped(composition.contexts),
        parts.vectors && swapped(parts.vectors),
      ];
      const norms = normsOf(source, wordSpaceOf(contexts, vectors));
      return comparedScorer(
        { source: target, target: source },
        {
          composition: { sameLength: composition.sameLength, contexts, norms },
          vectors,
          dictionary: reverseDictionary(parts.dictionary, sides),
        },
      );
    },
    space: (side) => sumSpace(sides[side], (parts.vectors ?? noVectors())[side === "source" ? 0 : 1]),
  };
}

export const STACK_SCORER: ScorerKind = { name: "stack", restore: stackScorer };
export const COMPARED_SCORER: ScorerKind = { name: "compared", restore: comparedScorer };
