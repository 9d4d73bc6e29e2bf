import type { Corpus, Vocabulary } from "./corpus.js";
import { isChinese } from "./cut-chinese.js";
import { loadLanguage } from "./language.js";
import { isNoun, TAG } from "./tags.js";
import type { TermSpans } from "./term-pattern.js";

/** How a sequence of words is used, for each key of `TermKeys`. */
export interface Usage {
  readonly frequency: Uint32Array;
  /** Occurrences that are not inside a longer span that recurs. */
  readonly standalone: Uint32Array;
  /** How many documents hold it. */
  readonly documents: Uint32Array;
}

export function countUsage(corpus: Corpus, { starts, ends, keys }: TermSpans, keyCount: number): Usage {
  const [frequency, standalone] = [new Uint32Array(keyCount), new Uint32Array(keyCount)];
  const [documents, lastDocument] = [new Uint32Array(keyCount), new Uint32Array(keyCount)];
  for (let span = 0, next = 1; span < keys.length; span++) {
    while (starts[span] >= corpus.sentenceStarts[corpus.documentStarts[next]]) next++;
    frequency[keys[span]]++;
    if (lastDocument[keys[span]] !== next) documents[keys[span]]++;
    lastDocument[keys[span]] = next;
  }
  let reach = 0;
  for (let first = 0, last = 0; first < keys.length; first = last) {
    while (last < keys.length && starts[last] === starts[first]) last++;
    for (let span = last - 1; span >= first && ends[span] > reach; span--) {
      standalone[keys[span]]++;
      if (frequency[keys[span]] > 1) reach = ends[span];
    }
  }
  return { frequency, standalone, documents };
}

/** In tokens: about three sentences. */
const RECENT = 70;

/** How much commoner a word is here than in general text, from 0 to 1 (after Ahmad et al. 1999). */
function specificity(vocabulary: Vocabulary, general: Vocabulary): (word: number) => number {
  const [size, generalSize] = [vocabulary, general].map(({ frequencies }) => frequencies.reduce((a, b) => a + b, 0));
  return (word) => {
    const id = general.ids.get(vocabulary.lemmas[word]);
    const expected = (id === undefined ? 0 : general.frequencies[id]) * (size / generalSize);
    return vocabulary.frequencies[word] / (vocabulary.frequencies[word] + 5 * expected);
  };
}

/**
 * How much each word belongs to the subject, from 0 to 1. Such a word comes back soon after it is used (Church 2000),
 * and builds compounds (Nakagawa and Mori 2003). A label such as *figure* does too, but is followed by a number.
 */
export function topicality(corpus: Corpus, general: Vocabulary | undefined): Float32Array {
  const { wordIds, tags, vocabulary, forms, formIds } = corpus;
  const [seen, repeated, bound, numbered] = Array.from({ length: 4 }, () => new Uint32Array(vocabulary.lemmas.length));
  const last = new Float64Array(seen.length).fill(-Infinity);
  const stop = forms.indexOf(".");
  const { headFirst, links } = loadLanguage(corpus.language);
  const binds = forms.map((form) => headFirst && links.has(form));
  for (let token = 0; token < wordIds.length; token++) {
    const word = wordIds[token];
    if (word < 0) continue;
    seen[word]++;
    if (token - last[word] < RECENT) repeated[word]++;
    last[word] = token;
    if (tags[token - 1] <= TAG.ADJ || tags[token + 1] <= TAG.ADJ || binds[formIds[token - 1]]) bound[word]++;
    if (tags[token + (formIds[token + 1] === stop ? 2 : 1)] === TAG.NUM) numbered[word]++;
  }
  const specific = general ? specificity(vocabulary, general) : () => 1;
  return Float32Array.from(seen, (count, word) => {
    const uses = Math.max(vocabulary.frequencies[word], count);
    const compounds = vocabulary.parts[word].length > 1 ? 1 : (bound[word] + uses - count + 1) / (uses + 3);
    const recurs = Math.min(1, (3 * (repeated[word] + 0.5)) / (count + 5));
    const isLabel = Math.max(0, numbered[word] / (count + 2) - 0.1);
    // The shortest words are symbols, and the shortest adjectives those of everyday language: *new*, *groß*.
    const lemma = vocabulary.lemmas[word];
    const short = isChinese(lemma) ? 1 : vocabulary.tags[word] === TAG.ADJ && !headFirst ? 5 : 2;
    const size = lemma.length <= short ? 0.1 : 1;
    return recurs * compounds * (1 - isLabel) ** 6 * size * specific(word);
  });
}

export interface TermEvidence {
  readonly words: readonly number[];
  readonly frequency: number;
  readonly standalone: number;
  readonly documents: number;
}

/**
 * A frequency, weighed. As in C-value (Frantzi, Ananiadou and Mima 2000), a phrase counts for more than a word, and
 * nesting against both; nested uses count only as far as free ones vouch for them, which sinks *axis wind turbine*.
 * What one document alone uses is less likely to belong to the subject.
 */
export function termhood({ words, frequency, standalone, documents }: TermEvidence, topical: Float32Array): number {
  const uses = Math.min(frequency, 0.1 + 2 * standalone) * (frequency > 1 ? 1 : 0.3);
  const topic = words.reduce((product, word) => product * topical[word], 1) ** (1 / words.length);
  const shape = words.length > 1 ? 3 * topic * 0.7 ** (words.length - 2) : topic ** 2;
  return (uses * shape * documents) / (documents + 2);
}

/** How likely a span of this kind is to be a term, against a common noun or a phrase around one. */
export function kindWeight(
  { vocabulary, language }: Corpus,
  words: readonly number[],
  tag: number,
  isName: boolean,
): number {
  if (isName) return 0.1;
  if (!isNoun(tag)) return tag === TAG.ADV ? 0.01 : 0.1;
  // An adjective that goes before its noun, where most go after, tends to say how much and not what kind.
  if (loadLanguage(language).headFirst && vocabulary.tags[words[0]] === TAG.ADJ) return 0.4;
  if (vocabulary.language !== "zh") return 1;
  // Any run of Chinese content words is a candidate, and those with a verb at an edge are often clauses.
  const edges = [words[0], words[words.length - 1]].map((word) => vocabulary.tags[word]);
  return edges.reduce((weight, edge) => weight * (edge >= TAG.VERB ? 0.3 : 1), 1);
}
