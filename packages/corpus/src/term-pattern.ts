import {
  type Corpus,
  GrowingArray,
  HYPHEN,
  isNoun,
  loadLanguage,
  TAG,
  TAGS,
  type Vocabulary,
} from "@phrasalign/languages";
import { SequenceTable } from "./sequence-table.js";

const SYMBOLS: readonly string[] = [...TAGS, "LINK", "ARTICLE"];
const [LINK, ARTICLE] = [TAGS.length, TAGS.length + 1];
/** A form that is neither a link nor an article. */
const NO_JOINER = 0;

const letterOf = (symbol: number): string => String.fromCharCode(97 + symbol);

/** Numbers sequences of words, giving one number to those that differ only in spaces and hyphens (*air flow*, *airflow*). */
export class TermKeys {
  private readonly table = new SequenceTable();
  private readonly pieces: readonly number[][];

  constructor({ lemmas, parts, language }: Vocabulary) {
    // In a language that compounds freely, the same words apart are another phrase.
    const { compounding } = loadLanguage(language);
    this.pieces = parts.map((ids, word) =>
      !compounding && ids.length > 0 && ids.map((id) => lemmas[id]).join("") === lemmas[word].replaceAll("-", "")
        ? ids
        : [word],
    );
  }

  get size(): number {
    return this.table.size;
  }

  /** The key of the words of `key`, then `word`. The empty sequence is 0. */
  readonly extend = (key: number, word: number): number => {
    let extended = key;
    const pieces = this.pieces[word];
    for (let at = 0; at < pieces.length; at++) extended = this.table.extend(extended, pieces[at]);
    return extended;
  };
}

/** A word that comes twice marks a table or a running head, not a term. */
function repeats(wordIds: Int32Array, start: number, token: number): boolean {
  for (let earlier = start; earlier < token; earlier++) if (wordIds[earlier] === wordIds[token]) return true;
  return false;
}

/** The stretches of tokens that have the shape of a term, ordered by their start and then by their end. */
export interface TermSpans {
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  /** Each span's content words, numbered by `TermKeys`. */
  readonly keys: Uint32Array;
  readonly termKeys: TermKeys;
}

/** Longer matches of a pattern are descriptions, and seldom terms. */
export const MAX_WORDS = 7;

export interface SpanOptions {
  /** The longest phrase, linking words included. 7 by default. */
  readonly maxWords?: number;
  /** Also find verbs with their objects. */
  readonly verbPhrases?: boolean;
}

/** Listing candidates and indexing them need the same spans, so each corpus keeps its latest. */
const latest = new WeakMap<Corpus, Required<SpanOptions> & { readonly spans: TermSpans }>();

/** Finds each content word, and each span that matches the language's pattern. No span ends inside a hyphenated phrase. */
export function findTermSpans(corpus: Corpus, { maxWords = MAX_WORDS, verbPhrases = false }: SpanOptions): TermSpans {
  const known = latest.get(corpus);
  if (known?.maxWords === maxWords && known.verbPhrases === verbPhrases) return known.spans;
  const spans = matchPattern(corpus, maxWords, verbPhrases);
  latest.set(corpus, { maxWords, verbPhrases, spans });
  return spans;
}

function matchPattern(corpus: Corpus, maxWords: number, verbPhrases: boolean): TermSpans {
  const termKeys = new TermKeys(corpus.vocabulary);
  const language = loadLanguage(corpus.language);
  const source = (verbPhrases ? `${language.pattern}|${language.verbPattern}` : language.pattern)
    .replace(/[A-Z]+/g, (name) => letterOf(SYMBOLS.indexOf(name)))
    .replaceAll(" ", "");
  const pattern = new RegExp(`^(?:${source})$`);
  const joiners = corpus.forms.map((form) => {
    const word = language.lower(form);
    return language.links.has(word) ? LINK : language.articles.has(word) ? ARTICLE : NO_JOINER;
  });
  // The pattern runs once for each distinct sequence of symbols.
  const shapes = new SequenceTable();
  const matches = [false];

  const [starts, ends, keys] = [0, 1, 2].map(() => new GrowingArray(corpus.formIds.length));
  const { sentenceStarts, wordIds, formIds, tags, spaced } = corpus;
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    for (let start = sentenceStarts[sentence - 1]; start < sentenceStarts[sentence]; start++) {
      if (wordIds[start] < 0) continue;
      const limit = Math.min(start + maxWords, sentenceStarts[sentence]);
      for (let token = start, shape = 0, key = 0; token < limit; token++) {
        const word = wordIds[token];
        if (word < 0 ? joiners[formIds[token]] === NO_JOINER : token > start && repeats(wordIds, start, token)) break;
        shape = shapes.extend(shape, word < 0 ? joiners[formIds[token]] : isNoun(tags[token]) ? TAG.NOUN : tags[token]);
        matches[shape] ??= pattern.test(shapes.idsOf(shape).map(letterOf).join(""));
        if (word < 0) continue;
        key = termKeys.extend(key, word);
        if (token > start && (!matches[shape] || (spaced[token + 1] === HYPHEN && spaced[token] !== HYPHEN))) continue;
        starts.push(start);
        ends.push(token + 1);
        keys.push(key);
      }
    }
  }
  return { starts: starts.toArray(), ends: ends.toArray(), keys: keys.toArray(), termKeys };
}
