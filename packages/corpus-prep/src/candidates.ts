import { cValues } from "./c-value.js";
import { type Corpus, textOf } from "./corpus.js";
import { GrowingArray } from "./growing-array.js";
import { SequenceTable } from "./sequence-table.js";
import { visitTermSpans } from "./term-pattern.js";

/** A word or phrase that may be a term. Variants that differ in inflection or linking words are one candidate. */
export interface Candidate {
  /** As people write it. */
  readonly text: string;
  /** Its content words, as ids in the corpus's vocabulary. */
  readonly words: number[];
  /** Its number of tokens, linking words included. */
  readonly length: number;
  readonly frequency: number;
  /** C-value: how much it behaves as a term of its own. */
  readonly termhood: number;
}

export interface CandidateOptions {
  /** The longest phrase, linking words included. 7 by default. */
  readonly maxWords?: number;
}

interface Variant {
  readonly start: number;
  readonly end: number;
  weight: number;
}

/** How well one occurrence shows the term: best uninflected, and in the case that it has inside a sentence. */
function weightOf(corpus: Corpus, start: number, end: number): number {
  const { forms, formIds, wordIds, vocabulary } = corpus;
  let weight = 1;
  for (let token = start; token < end; token++) {
    const form = forms[formIds[token]];
    const lower = form.toLowerCase();
    if (form !== lower) weight *= form === form.toUpperCase() ? 0.05 : 0.2;
    if (wordIds[token] >= 0 && lower !== vocabulary.lemmas[wordIds[token]]) weight *= 0.2;
  }
  return weight;
}

/** A corpus's candidate terms, best first. A phrase must occur twice; a word, once. */
export function extractCandidates(corpus: Corpus, { maxWords = 7 }: CandidateOptions = {}): Candidate[] {
  const keys = new SequenceTable();
  const counts = new GrowingArray();
  visitTermSpans(corpus, maxWords, keys, (_start, _end, key) => {
    while (counts.length <= key) counts.push(0);
    counts.items[key]++;
  });

  const variants = new Map<number, Map<string, Variant>>();
  visitTermSpans(corpus, maxWords, keys, (start, end, key) => {
    if (counts.items[key] < 2 && end - start > 1) return;
    const seen = variants.get(key) ?? new Map<string, Variant>();
    variants.set(key, seen);
    const text = textOf(corpus, start, end);
    const variant = seen.get(text) ?? { start, end, weight: 0 };
    seen.set(text, variant);
    variant.weight++;
  });

  const found = Array.from(variants, ([key, seen]) => {
    const weighed = Array.from(seen, ([text, { start, end, weight }]) => ({
      text,
      length: end - start,
      weight: weight * weightOf(corpus, start, end),
    }));
    const { text, length } = weighed.reduce((best, variant) => (variant.weight > best.weight ? variant : best));
    return { text, words: keys.idsOf(key), length, frequency: counts.items[key] };
  });
  const termhood = cValues(found);
  return found
    .map((candidate, at) => ({ ...candidate, termhood: termhood[at] }))
    .sort((a, b) => b.termhood - a.termhood);
}
