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

/** The cells of the highest values above 0. A typed array's own sort finds the cut far sooner than sorting cells would. */
function strongest(words: Uint32Array, values: Float64Array): [word: number, value: number][] {
  const cut = values.length > KEPT ? values.slice().sort()[values.length - KEPT] : 0;
  const cells: [number, number][] = [];
  for (let at = 0; at < values.length; at++)
    if (values[at] > 0 && values[at] >= cut) cells.push([words[at], values[at]]);
  return cells.sort((a, b) => b[1] - a[1]).slice(0, KEPT);
}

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
  const [counts, seen, values] = [new Float32Array(columns), new Uint32Array(columns), new Float64Array(columns)];
  let [size, total] = [0, 0];
  const add = (word: number, weight: number): void => {
    if (word >= columns) return;
    if (counts[word] === 0) seen[size++] = word;
    counts[word] += weight;
    total += weight;
  };
  const addWindow = (edge: number, direction: number): void => {
    const steps = Math.min(WINDOW, direction < 0 ? edge + 1 : wordIds.length - edge);
    for (let step = 0, passed = 0; step < steps; step++) {
      const word = wordIds[edge + direction * step];
      if (word < 0) continue;
      const weight = 1 / Math.sqrt(++passed);
      add(word, weight);
      for (const part of vocabulary.parts[word]) add(part, weight);
    }
  };
  const rows = common.map((term) => {
    [size, total] = [0, 0];
    const [first, last] = [occurrences.offsets[term], occurrences.offsets[term + 1]];
    for (let use = first; use < last; use += Math.ceil((last - first) / MOST_USES)) {
      addWindow(occurrences.starts[use] - 1, -1);
      addWindow(occurrences.starts[use] + occurrences.lengths[use], 1);
    }
    // Pointwise mutual information, discounted for few sightings (Pantel and Ravichandran 2004).
    for (let at = 0; at < size; at++) {
      const word = seen[at];
      const [count, frequency] = [counts[word], vocabulary.frequencies[word]];
      counts[word] = 0;
      const information = Math.log((count * all) / (total * Math.max(frequency, 1)));
      const isOwn = candidates[term].words.includes(word);
      values[at] = isOwn ? 0 : (information * count * frequency) / ((count + 2) * (frequency + 10));
    }
    return strongest(seen, values.subarray(0, size));
  });
  return { ...termRows(common, candidates.length), vectors: normaliseSparseRows(sparseFrom(rows, columns)) };
}

export const TERM_CONTEXTS = defineStage(import.meta.url, "termContexts", countContexts);
