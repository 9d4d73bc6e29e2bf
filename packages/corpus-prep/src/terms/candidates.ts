import { type Candidate, lookUpWords } from "@phrasalign/corpus";
import { findTermSpans, groupBy, type SpanOptions, type TermSpans } from "@phrasalign/corpus/spans";
import { type Corpus, headOf, isContent, isNoun, loadLanguage, TAG, type Vocabulary } from "@phrasalign/languages";
import { findAcronyms } from "./acronyms.js";
import { chooseForm } from "./choose-form.js";
import { countUsage, kindWeight, termhood, topicality } from "./termhood.js";

export interface CandidateOptions extends SpanOptions {
  /** The vocabulary of general text in the same language. Words that are as common there rank lower. */
  readonly general?: Vocabulary;
}

/** A corpus of up to this many tokens has at most this many candidates. Beyond, they grow with the square root. */
const CAP = { tokens: 600_000, candidates: 25_000 };

/** A rare word is likelier to be asked for than a rare phrase, so it counts for this much of a use more. */
const WORD_BONUS = 0.5;

/** In content words. A longer phrase that never recurs is a description. */
const LONGEST_SEEN_ONCE = 3;

const byTermhood = (a: Candidate, b: Candidate): number => b.termhood - a.termhood;

export function wordsOf({ wordIds }: Corpus, start: number, end: number): number[] {
  const words: number[] = [];
  for (let token = start; token < end; token++) if (wordIds[token] >= 0) words.push(wordIds[token]);
  return words;
}

/** A phrase that is cut off from a number, a letter or a fixed unit in this share of its uses is no term. */
const STUMP_SHARE = 0.8;

function isStump({ starts, ends, bound }: TermSpans, uses: Uint32Array): boolean {
  let cut = 0;
  for (const span of uses) cut += bound[starts[span]] | bound[ends[span]];
  return cut >= STUMP_SHARE * uses.length;
}

export function tagOf(corpus: Corpus, start: number, end: number): number {
  const { tags, wordIds, vocabulary } = corpus;
  if (end - start === 1) return vocabulary.tags[wordIds[start]];
  const language = loadLanguage(corpus.language);
  if (language.phraseTag !== undefined) return language.phraseTag;
  const head = tags[headOf(corpus, start, end, language)];
  if (tags[start] === TAG.ADP || head === TAG.ADJ) return TAG.ADJ;
  return isNoun(head) && tags[start] !== TAG.VERB ? TAG.NOUN : TAG.VERB;
}

/** Uses that were tagged differently can come to one text. They join under the words that a look-up finds, or else the first's. */
function joinTwins(candidates: readonly Candidate[], vocabulary: Vocabulary): Candidate[] {
  const byText = new Map<string, Candidate>();
  const isFound = ({ text, words }: Candidate): boolean =>
    lookUpWords(text, vocabulary)
      .map(({ id }) => id)
      .join() === words.join();
  for (const candidate of candidates) {
    const earlier = byText.get(candidate.text);
    byText.set(
      candidate.text,
      !earlier ? candidate : isFound(candidate) ? joined(candidate, earlier) : joined(earlier, candidate),
    );
  }
  return [...byText.values()];
}

function joined(kept: Candidate, twin: Candidate): Candidate {
  const variants = [...new Set([kept, twin].flatMap((one) => one.variants ?? []))];
  return {
    ...twin,
    ...kept,
    ...(variants.length > 0 && { variants }),
    frequency: kept.frequency + twin.frequency,
    standalone: kept.standalone + twin.standalone,
    termhood: kept.termhood + twin.termhood,
    otherWords: [...(kept.otherWords ?? []), twin.words, ...(twin.otherWords ?? [])],
  };
}

/**
 * A corpus's candidate terms, best first: its words, and the phrases that match the language's pattern. When there are
 * too many, those seen once go first, and before them those that have three content words or stand inside a longer one.
 */
export function extractCandidates(corpus: Corpus, options: CandidateOptions = {}): Candidate[] {
  const spans = findTermSpans(corpus, options);
  const { termKeys } = spans;
  const usage = countUsage(corpus, spans, termKeys.size);
  const { starts, members } = groupBy(spans.keys, termKeys.size);
  const topical = topicality(corpus, options.general);

  const found: { key: number; score: number; worth: number }[] = [];
  for (let key = 1; key < termKeys.size; key++) {
    const frequency = usage.frequency[key];
    const standalone = usage.standalone[key];
    if (frequency === 0) continue;
    const span = members[starts[key]];
    const words = wordsOf(corpus, spans.starts[span], spans.ends[span]);
    if (words.length > 1 && isStump(spans, members.subarray(starts[key], starts[key + 1]))) continue;
    const content = words.filter((word) => isContent(corpus.vocabulary.tags[word]));
    if (frequency === 1 && content.length > LONGEST_SEEN_ONCE) continue;
    const isDoubtful = frequency === 1 && words.length > 1 && (content.length > 2 || !standalone);
    const score = termhood(
      { words: content.length > 0 ? content : words, frequency, standalone, documents: usage.documents[key] },
      topical,
    );
    const uses = isDoubtful ? 0 : frequency + (words.length === 1 ? WORD_BONUS : 0);
    found.push({ key, score, worth: uses + score / (1 + score) });
  }
  const cap = Math.round(CAP.candidates * Math.sqrt(Math.max(1, corpus.formIds.length / CAP.tokens)));

  const show = loadLanguage(corpus.language).dictionaryForms(corpus);
  const acronyms = findAcronyms(corpus, spans);
  const kept = found.length > cap ? found.sort((a, b) => b.worth - a.worth).slice(0, cap) : found;
  const candidates = kept.flatMap(({ key, score }): Candidate[] => {
    const { start, end, form, variants } = chooseForm(
      corpus,
      spans,
      members.subarray(starts[key], starts[key + 1]),
      show,
    );
    if (form.isIllFormed) return [];
    const words = wordsOf(corpus, start, end);
    const tag = tagOf(corpus, start, end);
    const candidate: { -readonly [Field in keyof Candidate]: Candidate[Field] } = {
      text: form.text,
      words,
      length: end - start,
      tag,
      frequency: usage.frequency[key],
      standalone: usage.standalone[key],
      termhood: score * kindWeight(corpus, words, tag, form.isName),
    };
    if (variants.length > 0) candidate.variants = variants;
    if (acronyms.has(key)) candidate.acronym = acronyms.get(key);
    if (form.gender) candidate.gender = form.gender;
    return [candidate];
  });
  return joinTwins(candidates.sort(byTermhood), corpus.vocabulary).sort(byTermhood);
}
