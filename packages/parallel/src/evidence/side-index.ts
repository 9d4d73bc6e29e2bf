import type { Occurrences } from "@phrasalign/corpus";
import { groupBy, rangeAt } from "@phrasalign/corpus/spans";
import { GAP, type LinkedWords } from "../words/align-words.js";
import type { Stretch } from "./counterpart.js";

/** A candidate's place among its side's, or the ids of any content words. */
export type Phrase = number | readonly number[];

/** One occurrence of a candidate. */
export interface Placed extends Stretch {
  readonly candidate: number;
}

/** In words: no candidate is longer. */
const LONGEST = 20;

/** Finds phrases in one side of the segments, and the candidates at a place. */
export class SideIndex {
  /** The occurrences, grouped by their first word. */
  private readonly byStart: ReturnType<typeof groupBy>;
  private readonly owners: Uint32Array;
  private byWord?: ReturnType<typeof groupBy>;
  /** By word: the candidate that is just that word, plus 1. */
  private readonly singles: Uint32Array;
  /** By candidate, or 0 if they are not counted yet. */
  private readonly segmentCounts: Uint32Array;

  constructor(
    private readonly side: LinkedWords,
    private readonly occurrences: Occurrences,
    private readonly vocabularySize: number,
  ) {
    const { offsets, starts, lengths } = occurrences;
    this.byStart = groupBy(starts, side.words.length);
    this.owners = new Uint32Array(starts.length);
    for (let at = 1; at < offsets.length; at++) this.owners.fill(at - 1, offsets[at - 1], offsets[at]);
    this.singles = new Uint32Array(vocabularySize);
    for (let at = starts.length - 1; at >= 0; at--) {
      if (lengths[at] === 1 && side.words[starts[at]] >= 0) this.singles[side.words[starts[at]]] = this.owners[at] + 1;
    }
    this.segmentCounts = new Uint32Array(offsets.length - 1);
  }

  segmentAt(word: number): number {
    return rangeAt(this.side.starts, word);
  }

  usesOf(phrase: Phrase): Stretch[] {
    if (typeof phrase !== "number") return this.search(phrase);
    const { offsets, starts, lengths } = this.occurrences;
    const uses: Stretch[] = [];
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++)
      uses.push({ start: starts[at], end: starts[at] + lengths[at] });
    return uses;
  }

  segmentsWith(candidate: number): number {
    this.segmentCounts[candidate] ||= new Set(this.usesOf(candidate).map(({ start }) => this.segmentAt(start))).size;
    return this.segmentCounts[candidate];
  }

  /** The candidate that is just these words. */
  candidateAt({ start, end }: Stretch): number | undefined {
    const { starts, members } = this.byStart;
    for (let at = starts[start]; at < starts[start + 1]; at++) {
      if (this.occurrences.lengths[members[at]] === end - start) return this.owners[members[at]];
    }
    return undefined;
  }

  /** The candidate that is just this word, by its id. */
  candidateOf(word: number): number | undefined {
    return this.singles[word] ? this.singles[word] - 1 : undefined;
  }

  /** The candidates that lie inside these words. */
  candidatesWithin({ start, end }: Stretch): Placed[] {
    const [{ starts, members }, found] = [this.byStart, [] as Placed[]];
    for (let word = start; word < end; word++) {
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        const last = word + this.occurrences.lengths[members[at]];
        if (last <= end) found.push({ start: word, end: last, candidate: this.owners[members[at]] });
      }
    }
    return found;
  }

  /** With a repeat for each further use. */
  candidatesIn(segment: number): Uint32Array {
    const { starts, members } = this.byStart;
    const [first, end] = [starts[this.side.starts[segment]], starts[this.side.starts[segment + 1]]];
    return members.subarray(first, end).map((occurrence) => this.owners[occurrence]);
  }

  /** Whether the words are inside a longer candidate that recurs. */
  isNested({ start, end }: Stretch): boolean {
    const [{ starts, members }, { offsets, lengths }] = [this.byStart, this.occurrences];
    for (let word = start; word >= 0 && word > end - LONGEST; word--) {
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        const [length, owner] = [lengths[members[at]], this.owners[members[at]]];
        if (word + length >= end && length > end - start && offsets[owner + 1] - offsets[owner] > 1) return true;
      }
      if (this.side.gaps[word] !== GAP.linking) break;
    }
    return false;
  }

  /** Where the words follow each other with no punctuation between. */
  private search(phrase: readonly number[]): Stretch[] {
    if (phrase.length === 0 || phrase.some((word) => word < 0)) return [];
    const { words, gaps } = this.side;
    this.byWord ??= groupBy(words, this.vocabularySize);
    const { starts, members } = this.byWord;
    // Words are numbered commonest first.
    const rarest = Math.max(...phrase);
    const uses: Stretch[] = [];
    for (const place of members.subarray(starts[rarest], starts[rarest + 1])) {
      const start = place - phrase.indexOf(rarest);
      const fits = (word: number, at: number): boolean =>
        words[start + at] === word && (at === 0 || gaps[start + at] !== GAP.punctuation);
      if (phrase.every(fits)) uses.push({ start, end: start + phrase.length });
    }
    return uses;
  }
}
