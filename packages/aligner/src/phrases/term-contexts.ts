import type { Candidate } from "@phrasalign/corpus-prep";
import { associate, discountedPmi } from "@phrasalign/distributional";
import type { SparseMatrix } from "@phrasalign/numeric";
import { sparseFrom } from "../lexicon/bags.js";
import type { Seed } from "../lexicon/dictionary.js";
import { contextSignal } from "../lexicon/seeded-signals.js";
import { alignedWordCount } from "../lexicon/word-profiles.js";
import type { Text } from "../model.js";

/** The words around a corpus's commoner candidates. Row i of `vectors` is candidate `candidates[i]`. */
export interface TermContexts {
  readonly candidates: number[];
  readonly vectors: SparseMatrix;
}

const MOST_TERMS = 5000;
const LEAST_FREQUENCY = 4;
/** In tokens, on either side. */
const WINDOW = 12;
const NEIGHBOURS = 5;

export function countTermContexts({ corpus, occurrences }: Text, all: readonly Candidate[]): TermContexts {
  const size = alignedWordCount(corpus.vocabulary);
  const candidates = [...all.keys()]
    .filter((at) => all[at].frequency >= LEAST_FREQUENCY)
    .sort((a, b) => all[b].standalone - all[a].standalone)
    .slice(0, MOST_TERMS);
  const counts = new Float32Array(size);
  const rows = candidates.map((candidate) => {
    const seen: number[] = [];
    const count = (token: number, distance: number): void => {
      const word = corpus.wordIds[token];
      if (!(word >= 0 && word < size) || all[candidate].words.includes(word)) return;
      if (counts[word] === 0) seen.push(word);
      counts[word] += 1 / Math.sqrt(distance);
    };
    for (let at = occurrences.offsets[candidate]; at < occurrences.offsets[candidate + 1]; at++) {
      for (let distance = 1; distance <= WINDOW; distance++) {
        count(occurrences.starts[at] - distance, distance);
        count(occurrences.starts[at] + occurrences.lengths[at] - 1 + distance, distance);
      }
    }
    const cells = seen.map((word): [number, number] => [word, counts[word]]);
    for (const word of seen) counts[word] = 0;
    return cells;
  });
  return { candidates, vectors: associate(sparseFrom(rows, size), discountedPmi, 200) };
}

/** Source candidate × target candidate: the few whose contexts are most alike, whatever their own words. */
export function findNeighbours(source: TermContexts, target: TermContexts, seed: Seed): SparseMatrix {
  const { k, ids, scores } = contextSignal("contexts", source.vectors, target.vectors, seed).forward;
  const rows: [number, number][][] = Array.from({ length: Math.max(-1, ...source.candidates) + 1 }, () => []);
  for (const [row, candidate] of source.candidates.entries()) {
    for (let at = row * k; at < row * k + Math.min(k, NEIGHBOURS); at++) {
      if (ids[at] >= 0) rows[candidate].push([target.candidates[ids[at]], scores[at]]);
    }
  }
  return sparseFrom(rows, Math.max(-1, ...target.candidates) + 1);
}
