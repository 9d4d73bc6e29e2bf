import { type Corpus, JOINTS, TAG, textOf } from "@phrasalign/languages";
import type { Candidate } from "./candidate.js";
import { groupBy, NO_GROUP } from "./group-by.js";
import { findTermSpans, MAX_WORDS } from "./term-pattern.js";

/** Where the candidates occur. Those of candidate c are from `offsets[c]` up to `offsets[c + 1]`, in the text's order. */
export interface Occurrences {
  readonly offsets: Uint32Array;
  /** Each occurrence's first token. */
  readonly starts: Uint32Array;
  /** Each occurrence's number of tokens. */
  readonly lengths: Uint8Array;
}

/** One occurrence. `before + match + after` is its sentence. */
export interface ConcordanceLine {
  readonly document: string;
  readonly before: string;
  readonly match: string;
  readonly after: string;
}

/** Finds every occurrence of the given candidates, variants included. They may be any selection of the corpus's own. */
export function indexOccurrences(corpus: Corpus, candidates: readonly Candidate[]): Occurrences {
  const spans = findTermSpans(corpus, {
    maxWords: candidates.reduce((most, { length }) => Math.max(most, length), MAX_WORDS),
    verbPhrases: candidates.some(({ tag, length }) => tag === TAG.VERB && length > 1),
  });
  const keys = candidates.map(({ words, otherWords = [] }) =>
    [words, ...otherWords].map((ids) => ids.reduce(spans.termKeys.extend, 0)),
  );
  const wanted = new Int32Array(spans.termKeys.size).fill(NO_GROUP);
  for (const [index, own] of keys.entries()) for (const key of own) wanted[key] = index;
  const owners = new Int32Array(spans.keys.length);
  for (let span = 0; span < owners.length; span++) owners[span] = wanted[spans.keys[span]];
  const { starts, members } = groupBy(owners, candidates.length);
  const occurrences = {
    offsets: starts,
    starts: new Uint32Array(members.length),
    lengths: new Uint8Array(members.length),
  };
  for (let at = 0; at < members.length; at++) {
    occurrences.starts[at] = spans.starts[members[at]];
    occurrences.lengths[at] = spans.ends[members[at]] - occurrences.starts[at];
  }
  return occurrences;
}

/** The last range that starts at or before `position`. */
export function rangeAt(starts: Uint32Array, position: number): number {
  let [low, high] = [0, starts.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (starts[middle] <= position) low = middle;
    else high = middle;
  }
  return low;
}

/** A sentence of which a fifth is figures and marks loses as much as one with no verb. */
const CLUTTER_WEIGHT = 5;
/** In tokens: enough to show a term's use, and short enough to read at a glance. */
const BEST_LENGTH = 20;
/** How many of a common term's occurrences are weighed, at the least. */
const SAMPLE = 100;

/** Prefers whole sentences of moderate length with a verb and few figures or marks (Kilgarriff et al. 2008). */
function readability({ tags, forms, formIds }: Corpus, start: number, end: number): number {
  let [clutter, hasVerb] = [0, false];
  for (let token = start; token < end; token++) {
    if (tags[token] >= TAG.NUM) clutter += 1 / (end - start);
    hasVerb ||= tags[token] === TAG.VERB || tags[token] === TAG.AUX;
  }
  return (
    Number(hasVerb) +
    Number(/^[\p{Lu}\p{Lo}]/u.test(forms[formIds[start]])) +
    Number(/^[.。]$/.test(forms[formIds[end - 1]])) -
    Math.abs(Math.log((end - start) / BEST_LENGTH)) -
    CLUTTER_WEIGHT * clutter
  );
}

/** The tokens from `from` up to `to`, with those from `start` up to `end` as the match. */
export function markedLine(
  corpus: Corpus,
  [from, to]: readonly number[],
  [start, end]: readonly number[],
): ConcordanceLine {
  const { sentenceStarts, spaced } = corpus;
  return {
    document: corpus.documents[rangeAt(corpus.documentStarts, rangeAt(sentenceStarts, start))],
    before: start > from ? textOf(corpus, from, start) + JOINTS[spaced[start]] : "",
    match: textOf(corpus, start, end),
    after: end < to ? JOINTS[spaced[end]] + textOf(corpus, end, to) : "",
  };
}

/** Up to `count` different sentences in which a candidate occurs, the most readable first. */
export function concordance(
  corpus: Corpus,
  occurrences: Occurrences,
  candidate: number,
  count: number,
): ConcordanceLine[] {
  const { sentenceStarts } = corpus;
  const [first, last] = [occurrences.offsets[candidate], occurrences.offsets[candidate + 1]];
  const step = Math.max(1, Math.floor((last - first) / Math.max(SAMPLE, 4 * count)));
  const weighed: { at: number; sentence: number; score: number }[] = [];
  for (let at = first; at < last; at += step) {
    const sentence = rangeAt(sentenceStarts, occurrences.starts[at]);
    weighed.push({ at, sentence, score: readability(corpus, sentenceStarts[sentence], sentenceStarts[sentence + 1]) });
  }
  const lines = new Map<string, ConcordanceLine>();
  for (const { at, sentence } of weighed.sort((a, b) => b.score - a.score)) {
    if (lines.size >= count) break;
    const [from, to] = [sentenceStarts[sentence], sentenceStarts[sentence + 1]];
    const [start, end] = [occurrences.starts[at], occurrences.starts[at] + occurrences.lengths[at]];
    const text = textOf(corpus, from, to);
    if (!lines.has(text)) lines.set(text, markedLine(corpus, [from, to], [start, end]));
  }
  return [...lines.values()];
}
