import type { Corpus, Occurrences } from "@phrasalign/corpus";
import { alignedWordCount, type Side } from "@phrasalign/model";
import { normaliseSparseRows, type SparseMatrix, sparseFrom } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";
import { type TermRows, termRows } from "../tables/term-rows.js";

/** The words around the common terms of one side, whatever their length: a unit row for each, over the aligned words. */
export interface TermContexts extends TermRows {
  readonly vectors: SparseMatrix;
}

/** A rarer term has too few neighbours to compare. */
const [LEAST_FREQUENCY, MOST_TERMS] = [3, 6000];
/** In tokens on either side, and the strongest neighbours that are kept. */
const [WINDOW, KEPT] = [12, 80];
/** So many of a term's uses show its company. */
const MOST_USES = 1500;

function countContexts({
  corpus,
  occurrences,
  side,
}: {
  corpus: Corpus;
  occurrences: Occurrences;
  side: Side;
}): TermContexts {
  const [{ wordIds }, { candidates, vocabulary }] = [corpus, side];
  const columns = alignedWordCount(vocabulary);
  const all = vocabulary.frequencies.reduce((sum, count) => sum + count, 0);
  const common = [...candidates.keys()]
    .filter((at) => candidates[at].frequency >= LEAST_FREQUENCY)
    .sort((a, b) => candidates[b].frequency - candidates[a].frequency)
    .slice(0, MOST_TERMS);
  const counts = new Float32Array(columns);
  const rows = common.map((term) => {
    const seen: number[] = [];
    let total = 0;
    const add = (word: number, weight: number): void => {
      if (word >= columns) return;
      if (counts[word] === 0) seen.push(word);
      counts[word] += weight;
      total += weight;
    };
    const [first, last] = occurrences.offsets.subarray(term, term + 2);
    for (let use = first; use < last; use += Math.ceil((last - first) / MOST_USES)) {
      const [start, end] = [occurrences.starts[use], occurrences.starts[use] + occurrences.lengths[use]];
      for (const [edge, direction] of [
        [start - 1, -1],
        [end, 1],
      ]) {
        for (let step = 0, passed = 0; step < WINDOW; step++) {
          const word = wordIds[edge + direction * step];
          if (!(word >= 0)) continue;
          const weight = 1 / Math.sqrt(++passed);
          add(word, weight);
          for (const part of vocabulary.parts[word]) add(part, weight);
        }
      }
    }
    // Pointwise mutual information, discounted for few sightings (Pantel and Ravichandran 2004).
    const cells = seen.map((word): [number, number] => {
      const [count, frequency] = [counts[word], vocabulary.frequencies[word]];
      counts[word] = 0;
      const information = Math.log((count * all) / (total * Math.max(frequency, 1)));
      return [word, (information * count * frequency) / ((count + 2) * (frequency + 10))];
    });
    return cells
      .filter(([word, value]) => value > 0 && !candidates[term].words.includes(word))
      .sort((a, b) => b[1] - a[1])
      .slice(0, KEPT);
  });
  return { ...termRows(common, candidates.length), vectors: normaliseSparseRows(sparseFrom(rows, columns)) };
}

export const TERM_CONTEXTS = defineStage(import.meta.url, "termContexts", countContexts);
