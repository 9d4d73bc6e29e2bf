import type { Candidate, Occurrences } from "@phrasalign/corpus";
import { type Corpus, isNoun, loadLanguage, TAG, type Vocabulary } from "@phrasalign/languages";
import { findBoilerplate } from "./boilerplate.js";
import { contextFeatures } from "./contexts.js";
import { generalShares } from "./general-words.js";
import { logOf, wordTraits } from "./word-traits.js";

/** A corpus with its candidates and their places. */
export interface Terms {
  readonly corpus: Corpus;
  readonly candidates: readonly Candidate[];
  readonly occurrences: Occurrences;
}

/** That of one use in the largest labelled corpus. */
const LEAST_SHARE = 5e-6;

type Measure = (candidate: Candidate, at: number) => number | boolean;

/** A trait of words, as four features of a phrase: its least and greatest, its head's, and that of the far end. */
export function acrossWords(
  name: string,
  trait: Float32Array,
  language: string,
): [string, (words: number[]) => number][] {
  const { headFirst } = loadLanguage(language);
  const [head, modifier] = headFirst ? [0, -1] : [-1, 0];
  return [
    [`${name}:least`, (words) => words.reduce((least, word) => Math.min(least, trait[word]), Infinity)],
    [`${name}:most`, (words) => words.reduce((most, word) => Math.max(most, trait[word]), -Infinity)],
    [`${name}:head`, (words) => trait[words.at(head) as number]],
    [`${name}:modifier`, (words) => trait[words.at(modifier) as number]],
  ];
}

/** For each word, the share of the phrases that hold it in which it is seen once: high for *new*, which goes with anything. */
function promiscuity({ candidates, corpus }: Terms, uses: Uint32Array): Float32Array {
  const [kinds, all] = [0, 1].map(() => new Float32Array(corpus.vocabulary.lemmas.length));
  for (const [at, { words }] of candidates.entries()) {
    if (words.length !== 2 || uses[at] === 0) continue;
    for (const word of words) [kinds[word], all[word]] = [kinds[word] + 1, all[word] + uses[at]];
  }
  return kinds.map((count, word) => (count + 1) / (all[word] + 2));
}

export interface Usage {
  /** How often each candidate is used outside boilerplate. */
  readonly uses: Uint32Array;
  readonly features: ReadonlyMap<string, Float32Array>;
}

/** All that a corpus tells of its candidates without a pretrained model. `general` adds to the shipped general words. */
export function usageFeatures(terms: Terms, general?: Vocabulary): Usage {
  const { corpus, candidates, occurrences } = terms;
  const { tags, parts } = corpus.vocabulary;
  const { headFirst } = loadLanguage(corpus.language);
  const boilerplate = findBoilerplate(corpus);
  const traits = wordTraits(corpus, boilerplate, generalShares(corpus.vocabulary, general));
  const { uses, features } = contextFeatures(corpus, occurrences, boilerplate, traits);
  const logUses = Float32Array.from(uses, logOf);
  const measures: Record<string, Measure> = {
    "frequency:uses": (_, at) => logUses[at],
    "frequency:share": (_, at) => Math.log(Math.max(LEAST_SHARE, uses[at] / corpus.formIds.length)),
    "frequency:once": (_, at) => uses[at] <= 1,
    "unit:standalone": ({ standalone, frequency }) => (standalone + 0.5) / (frequency + 1),
    "unit:standaloneUses": ({ standalone }, at) => logOf(1 + Math.min(standalone, uses[at])),
    "unit:ofRarestWord": ({ words }, at) => logUses[at] - Math.min(...words.map((word) => traits.uses[word])),
    "unit:ofCommonestWord": ({ words }, at) => logUses[at] - Math.max(...words.map((word) => traits.uses[word])),
    "unit:variants": ({ variants }) => variants !== undefined,
    "unit:acronym": ({ acronym }) => acronym !== undefined,
    "shape:oneWord": ({ length }) => length === 1,
    "shape:words": ({ words }) => words.length,
    "shape:links": ({ words, length }) => length - words.length,
    "shape:compound": ({ words }) => words.some((word) => parts[word].length > 1),
    "shape:noun": ({ tag }) => isNoun(tag),
    "shape:adjective": ({ tag }) => tag === TAG.ADJ,
    "shape:adverb": ({ tag }) => tag === TAG.ADV,
    "shape:withAdjective": ({ words }) => words.length > 1 && words.some((word) => tags[word] === TAG.ADJ),
    "shape:withVerb": ({ words }) => words.length > 1 && words.some((word) => tags[word] >= TAG.VERB),
    "shape:headFirst": ({ words }) => words.length > 1 && headFirst === true,
    "shape:hyphen": ({ text }) => text.includes("-"),
    "shape:digit": ({ text }) => /\d/.test(text),
    "shape:capitals": ({ text }) => /\p{Lu}{2}/u.test(text),
  };
  for (const [trait, values] of Object.entries({ ...traits, promiscuity: promiscuity(terms, uses) })) {
    for (const [name, measure] of acrossWords(trait, values, corpus.language)) {
      measures[name] = ({ words }) => measure(words);
    }
  }
  for (const [name, measure] of Object.entries(measures)) {
    const values = new Float32Array(candidates.length);
    for (let at = 0; at < values.length; at++) values[at] = Number(measure(candidates[at], at));
    features.set(name, values);
  }
  return { uses, features };
}
