import { findTopics, layOutTopics } from "@phrasalign/distributional";
import {
  centreColumns,
  type Matrix,
  matrixFrom,
  normaliseRows,
  rowOf,
  selectRows,
  transposeSparse,
} from "@phrasalign/numeric";
import { AlignerError } from "./errors.js";
import { sumWords } from "./methods/sum-words.js";
import type { Model, SideName } from "./model.js";
import { DEFAULTS } from "./options.js";
import { embedded } from "./phrase-vectors.js";

export interface ClusterOptions {
  /** At most so many topics: 12 by default. */
  readonly topics?: number;
  /** How many of each language's best terms are taken: 500 by default. */
  readonly size?: number;
  readonly seed?: number;
}

export interface TermMap {
  /** The largest first. Each is named after its best source terms. */
  readonly topics: { readonly label: string }[];
  readonly points: {
    readonly term: string;
    readonly side: SideName;
    /** From -1 to 1. */
    readonly x: number;
    readonly y: number;
    /** A place in `topics`. */
    readonly topic: number;
    readonly frequency: number;
  }[];
}

const NAMING_TERMS = 2;

/** Each word's vector plus those of its likely translations. On small corpora the mapping alone leaves the two far apart. */
function linkedVectors({ lexicon, vectors }: Model, side: SideName): Matrix {
  const [own, theirs] = (side === "source" ? vectors : vectors.toReversed()).map(normaliseRows);
  const { rows, rowStarts, columnIds, values } = side === "source" ? lexicon.links : transposeSparse(lexicon.links);
  for (let word = 0; word < rows; word++) {
    const [sum, start, end] = [rowOf(own, word), rowStarts[word], rowStarts[word + 1]];
    const total = Math.max(
      1,
      values.subarray(start, end).reduce((all, link) => all + link, 0),
    );
    for (let at = start; at < end; at++) {
      const vector = rowOf(theirs, columnIds[at]);
      for (let axis = 0; axis < sum.length; axis++) sum[axis] += (values[at] / total) * vector[axis];
    }
  }
  return normaliseRows(own);
}

/** Groups both languages' best terms by topic, and places them on a map (Liu 2020, section 7.2.1). Throws `NO_VECTORS`. */
export function clusterTerms(
  model: Model,
  { topics = 12, size = 500, seed = DEFAULTS.seed }: ClusterOptions = {},
): TermMap {
  if (![topics, size].every((value) => Number.isInteger(value) && value >= 1)) {
    throw new AlignerError(
      "OPTION_INVALID",
      `Cannot make ${topics} topics of ${size} terms. Give whole numbers from 1.`,
    );
  }
  const terms = (["source", "target"] as const).flatMap((side) => {
    const { candidates, vectors } = embedded(model, side);
    const best = candidates.slice(0, size);
    const own = model.lexicon.links.rows
      ? sumWords(
          best.map((at) => model[side].candidates[at]),
          linkedVectors(model, side),
        )
      : selectRows(vectors, [...best.keys()]);
    // Less its language's mean, or the languages would be the topics.
    const centred = normaliseRows(centreColumns(own));
    return best.map((at, row) => ({ side, candidate: model[side].candidates[at], vector: rowOf(centred, row) }));
  });
  if (terms.length === 0) return { topics: [], points: [] };
  const vectors = matrixFrom(terms.map(({ vector }) => vector));
  const found = findTopics(vectors, topics, seed);
  const places = layOutTopics(vectors, found);
  const labelOf = (topic: number): string => {
    const [names, used] = [[] as string[], new Set<number>()];
    const members = terms.filter((_, at) => found.topics[at] === topic);
    for (const { side, candidate } of members) {
      if (side !== members[0].side || names.length === NAMING_TERMS) break;
      if (candidate.words.some((word) => used.has(word))) continue;
      names.push(candidate.text);
      for (const word of candidate.words) used.add(word);
    }
    return names.join(", ");
  };
  return {
    topics: Array.from({ length: found.centres.rows }, (_, topic) => ({ label: labelOf(topic) })),
    points: terms.map(({ side, candidate: { text, frequency } }, at) => {
      const [x, y] = rowOf(places, at);
      return { term: text, side, x, y, topic: found.topics[at], frequency };
    }),
  };
}
