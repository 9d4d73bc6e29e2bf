import type { TermSpans } from "@phrasalign/corpus/spans";
import { type Corpus, isHan, isNoun, loadLanguage, TAG, type Vocabulary } from "@phrasalign/languages";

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

/** A word must be this many times commoner than in general text to count as half specific. */
const KEYNESS = 5;
/** A word that comes back soon in one of `uses` uses recurs fully. The rest smooths the share of a rare word. */
const RECURRENCE = { uses: 3, priorRepeats: 0.5, priorCount: 5 };
/** Any word is followed by a number in about this `share` of its uses. Above it, the weight falls steeply. */
const LABEL = { share: 0.1, steepness: 6 };
/** In letters. The shortest words are symbols, and the shortest adjectives those of everyday language: *new*, *groß*. */
const SHORT = { han: 1, word: 2, adjective: 5, weight: 0.1 };
/** Each free use vouches for `perFree` uses. The floor keeps a phrase that is always nested above 0. */
const NESTING = { perFree: 2, floor: 0.1 };
/** What is seen once may be an accident of the text. */
const SEEN_ONCE = 0.3;
/** Most terms have two content words, and each further word makes a term less likely. */
const PHRASE = { weight: 3, perFurtherWord: 0.7 };
/** A term that so many documents hold has half the weight of one that very many do. */
const HALF_SPREAD = 2;
/** Glossaries list mostly common nouns, few names, verbs and adjectives, and hardly an adverb. */
const KIND = { name: 0.1, verbOrAdjective: 0.1, adverb: 0.01, preposedAdjective: 0.4 };

/** In tokens: about three sentences. */
const RECENT = 70;

/** How much commoner a word is here than in general text, from 0 to 1 (after Ahmad et al. 1999). */
function specificity(vocabulary: Vocabulary, general: Vocabulary): (word: number) => number {
  const [size, generalSize] = [vocabulary, general].map(({ frequencies }) => frequencies.reduce((a, b) => a + b, 0));
  return (word) => {
    const id = general.ids.get(vocabulary.lemmas[word]);
    const expected = (id === undefined ? 0 : general.frequencies[id]) * (size / generalSize);
    return vocabulary.frequencies[word] / (vocabulary.frequencies[word] + KEYNESS * expected);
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
    if (tags[token + (formIds[token + 1] === stop ? 2 : 1)] === TAG.NUM && wordIds[token + 1] < 0) numbered[word]++;
  }
  const specific = general ? specificity(vocabulary, general) : () => 1;
  return Float32Array.from(seen, (count, word) => {
    const uses = Math.max(vocabulary.frequencies[word], count);
    const compounds = vocabulary.parts[word].length > 1 ? 1 : (bound[word] + uses - count + 1) / (uses + 3);
    const recurs = Math.min(
      1,
      (RECURRENCE.uses * (repeated[word] + RECURRENCE.priorRepeats)) / (count + RECURRENCE.priorCount),
    );
    const isLabel = Math.max(0, numbered[word] / (count + 2) - LABEL.share);
    const lemma = vocabulary.lemmas[word];
    const short = isHan(lemma)
      ? SHORT.han
      : vocabulary.tags[word] === TAG.ADJ && !headFirst
        ? SHORT.adjective
        : SHORT.word;
    const size = lemma.length <= short ? SHORT.weight : 1;
    return recurs * compounds * (1 - isLabel) ** LABEL.steepness * size * specific(word);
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
  const uses = Math.min(frequency, NESTING.floor + NESTING.perFree * standalone) * (frequency > 1 ? 1 : SEEN_ONCE);
  const topic = words.reduce((product, word) => product * topical[word], 1) ** (1 / words.length);
  const shape = words.length > 1 ? PHRASE.weight * topic * PHRASE.perFurtherWord ** (words.length - 2) : topic ** 2;
  return (uses * shape * documents) / (documents + HALF_SPREAD);
}

/** How likely a span of this kind is to be a term, against a common noun or a phrase around one. */
export function kindWeight(
  { vocabulary, language }: Corpus,
  words: readonly number[],
  tag: number,
  isName: boolean,
): number {
  if (isName) return KIND.name;
  if (!isNoun(tag)) return tag === TAG.ADV ? KIND.adverb : KIND.verbOrAdjective;
  // An adjective that goes before its noun, where most go after, tends to say how much and not what kind.
  if (loadLanguage(language).headFirst && vocabulary.tags[words[0]] === TAG.ADJ) return KIND.preposedAdjective;
  return loadLanguage(language).termWeight?.(words, vocabulary) ?? 1;
}
