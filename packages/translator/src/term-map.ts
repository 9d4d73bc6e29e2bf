import { findTopics, layOutTopics } from "@phrasalign/distributional";
import { AlignerError, DEFAULTS, type Model, SIDES, type SideName } from "@phrasalign/model";
import { centreColumns, matrixFrom, normaliseRows, rowOf, selectRows } from "@phrasalign/numeric";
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
  const terms = SIDES.flatMap((side) => {
    const { candidates, vectors, linked } = embedded(model, side);
    const best = candidates.slice(0, size);
    const own = linked?.(size) ?? selectRows(vectors, [...best.keys()]);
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
