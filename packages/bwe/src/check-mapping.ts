import { type Matrix, selectRows } from "@phrasalign/numeric";
import { cslsNeighbours } from "./csls.js";
import { type Projection, project } from "./projection.js";
import { sliceRows } from "./row-blocks.js";
import type { Pair } from "./seed.js";

/** How a mapping did on pairs that it was not fitted on. */
export interface MappingCheck {
  /** `unchecked` where there were too few pairs to tell. */
  readonly verdict: "sound" | "failed" | "unchecked";
  /** The source words that were asked. */
  readonly words: number;
  readonly precisionAt1: number;
  readonly precisionAt10: number;
  /** One line for the user. */
  readonly message: string;
}

/** Frequent targets that compete with the right answers, and frequent sources among which hubness is measured. */
const RIVALS = 5000;
const DEPTH = 10;
const LEAST_WORDS = 10;
const LEAST_PRECISION = 0.05;
/** Standard deviations by which the hits must pass those of guessing. */
const MARGIN = 4;

/** Translates the source words of `pairs` by CSLS. The vectors are raw, most frequent first. */
export function checkMapping(
  source: Matrix,
  target: Matrix,
  projections: { readonly source: Projection; readonly target: Projection },
  pairs: readonly Pair[],
): MappingCheck {
  const asked = [...new Set(pairs.map((pair) => pair[0]))];
  const rivals = [...new Set([...Array(Math.min(RIVALS, target.rows)).keys(), ...pairs.map((pair) => pair[1])])];
  const { k, ids } = cslsNeighbours(
    project(selectRows(source, asked), projections.source),
    project(selectRows(target, rivals), projections.target),
    DEPTH,
    project(sliceRows(source, 0, RIVALS), projections.source),
  );
  const right = new Set(pairs.map(String));
  const ranks = asked.map((word, row) =>
    ids.subarray(row * k, (row + 1) * k).findIndex((id) => right.has(String([word, rivals[id]]))),
  );
  const words = asked.length;
  const hits = ranks.filter((rank) => rank >= 0).length;
  const precisionAt1 = ranks.filter((rank) => rank === 0).length / Math.max(words, 1);
  const scores = { words, precisionAt1, precisionAt10: hits / Math.max(words, 1) };
  const guessed = (right.size * k) / rivals.length;
  const needed = Math.max(guessed + MARGIN * Math.sqrt(guessed), LEAST_PRECISION * words, 2);
  if (words < LEAST_WORDS || needed > words) {
    const message = `The mapping is unchecked: ${words} held-out words among ${rivals.length} targets are too few. Give more known translations.`;
    return { verdict: "unchecked", ...scores, message };
  }
  const found = `${hits} of ${words} held-out words have their translation in the top ${k}`;
  return hits >= needed
    ? { verdict: "sound", ...scores, message: `The mapping holds: ${found}.` }
    : {
        verdict: "failed",
        ...scores,
        message: `The mapping failed: ${found}. Give a larger dictionary, or vectors from more text.`,
      };
}
