import type { Matrix } from "@phrasalign/numeric";
import { checkMapping, type MappingCheck } from "./check-mapping.js";
import { BweError } from "./errors.js";
import { fitMapping, type MappingSteps } from "./mapping.js";
import { fitNormaliser, NORMALISATIONS, type NormalisationStep, normalise, type Projection } from "./projection.js";
import { sliceRows } from "./row-blocks.js";
import { dictionaryPairs, holdOut, identicalPairs, type Pair } from "./seed.js";
import { pairedRows, type SelfLearningOptions, type Sides, selfLearn } from "./self-learning.js";
import { unsupervisedSeed } from "./unsupervised-seed.js";

/** A language's raw vectors, most frequent word first. */
export interface Space {
  readonly words: readonly string[];
  readonly vectors: Matrix;
}

export interface Supervision {
  /** Where the first pairs come from. */
  readonly start: "dictionary" | "identical" | "structure";
  /** Words spelled alike join the dictionary (Smith et al. 2017). They are never used to check the mapping. */
  readonly withIdentical?: boolean;
  readonly selfLearning?: SelfLearningOptions;
}

const PLAIN = { words: 10_000, keep: 1, patience: 1, maxRounds: 20 };

export const SUPERVISIONS = {
  supervised: { start: "dictionary" },
  augmented: { start: "dictionary", withIdentical: true },
  "semi-supervised": { start: "dictionary", selfLearning: PLAIN },
  identical: { start: "identical", selfLearning: PLAIN },
  unsupervised: { start: "structure", selfLearning: { words: 4000, keep: 0.1, patience: 20, maxRounds: 1000 } },
} satisfies Record<string, Supervision>;

export interface AlignSpacesOptions {
  /** The seed. Where the supervision starts from something else, it only serves to check the mapping. */
  readonly dictionary?: Iterable<{ readonly source: string; readonly target: string }>;
  /** By default `supervised` with a dictionary, and `identical` without. */
  readonly supervision?: Supervision;
  readonly normalisation?: readonly NormalisationStep[];
  readonly steps?: MappingSteps;
  readonly seed?: number;
  /** Called after each round of self-learning, with the mean cosine of the best pairs. */
  readonly onRound?: (round: number, objective: number) => void;
}

export interface AlignedSpaces {
  readonly source: Projection;
  readonly target: Projection;
  readonly check: MappingCheck;
  /** The known pairs that had vectors on both sides. */
  readonly seedSize: number;
  readonly rounds: number;
}

const MOST_HELD_OUT = 500;
/** The unsupervised seed holds two square matrices of this size. */
const PROFILE_WORDS = 4000;

/**
 * Learns to `project` two spaces into one. Part of the seed is held out to check the mapping, and joins the last fit.
 * A failed mapping is returned all the same, so read `check`. Throws `dimension-mismatch`, `empty-space` or `empty-seed`.
 */
export function alignSpaces(source: Space, target: Space, options: AlignSpacesOptions = {}): AlignedSpaces {
  const { dictionary, normalisation = NORMALISATIONS.renormalised, steps, seed = 1, onRound } = options;
  const { start, withIdentical, selfLearning }: Supervision =
    options.supervision ?? SUPERVISIONS[dictionary ? "supervised" : "identical"];
  const raw = { source: source.vectors, target: target.vectors };
  requireComparable(raw);

  // 1. Choose the seed, and the pairs that judge the result.
  const listed = dictionaryPairs(source.words, target.words, dictionary ?? []);
  const identical = start === "dictionary" ? [] : identicalPairs(source.words, target.words);
  const known = { dictionary: listed, identical, structure: [] }[start];
  if (start !== "structure") requireSeed(known, start);
  const { kept, held } = holdOut(known, MOST_HELD_OUT, seed);
  const seen = new Set(kept.map(([row]) => row));
  const unseen = start === "dictionary" ? [] : listed.filter(([row]) => !seen.has(row));
  const asked = new Set(held.map(([row]) => row));
  const alike = withIdentical ? identicalPairs(source.words, target.words) : [];
  const judges = [unseen, held, identical].find(({ length }) => length > 0) ?? [];

  // 2. Normalise only the rows that are needed.
  const normalisers = {
    source: fitNormaliser(raw.source, normalisation),
    target: fitNormaliser(raw.target, normalisation),
  };
  const normalised = (rows: Sides): Sides => ({
    source: normalise(rows.source, normalisers.source),
    target: normalise(rows.target, normalisers.target),
  });
  const rowsOf = (pairs: readonly Pair[]): Sides => normalised(pairedRows(raw, pairs));

  // 3. Grow the seed.
  const { words } = selfLearning ?? SUPERVISIONS.unsupervised.selfLearning;
  const frequent = normalised({ source: sliceRows(raw.source, 0, words), target: sliceRows(raw.target, 0, words) });
  const guessed = start === "structure" ? unsupervisedSeed(frequent.source, frequent.target, PROFILE_WORDS) : [];
  const withSeed = (pairs: readonly Pair[]): Sides =>
    rowsOf([...kept, ...alike.filter(([row]) => !asked.has(row)), ...pairs]);
  const { induced, rounds } = selfLearning
    ? selfLearn(frequent, withSeed(guessed), withSeed, { ...selfLearning, seed, onRound })
    : { induced: guessed, rounds: 0 };

  // 4. Check a fit without the held-out pairs, then fit on everything.
  const fit = (rows: Sides): Record<keyof Sides, Projection> => {
    const mapping = fitMapping(rows.source, rows.target, steps);
    return {
      source: { normaliser: normalisers.source, matrix: mapping.source },
      target: { normaliser: normalisers.target, matrix: mapping.target },
    };
  };
  const check = checkMapping(raw.source, raw.target, fit(withSeed(induced)), judges);
  return {
    ...fit(withSeed([...held, ...alike.filter(([row]) => asked.has(row)), ...induced])),
    check,
    seedSize: known.length,
    rounds,
  };
}

function requireComparable({ source, target }: Sides): void {
  if (source.rows === 0 || target.rows === 0) {
    throw new BweError(
      "empty-space",
      `The ${source.rows ? "target" : "source"} has no word vectors. Give more text, or another file.`,
    );
  }
  if (source.columns !== target.columns) {
    throw new BweError(
      "dimension-mismatch",
      `The source vectors have ${source.columns} dimensions, and the target vectors ${target.columns}. Give vectors of one size.`,
    );
  }
}

function requireSeed(pairs: readonly Pair[], start: "dictionary" | "identical"): void {
  if (pairs.length > 0) return;
  const messages = {
    dictionary: "No dictionary entry has a vector on both sides. Check the dictionary's direction and its letter case.",
    identical: "The two vocabularies share no word. Give a dictionary, or map them unsupervised.",
  };
  throw new BweError("empty-seed", messages[start]);
}
