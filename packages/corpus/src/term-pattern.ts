import {
  AFTER_NOUN,
  type Corpus,
  GrowingArray,
  HYPHEN,
  isContent,
  isNoun,
  loadLanguage,
  TAG,
  TAGS,
  type Vocabulary,
} from "@phrasalign/languages";
import { CONJUNCTION, findFixedLinks, PREPOSITION } from "./fixed-links.js";
import { SequenceTable } from "./sequence-table.js";

const SYMBOLS: readonly string[] = [...TAGS, "LINK", "ARTICLE"];
const [LINK, ARTICLE] = [TAGS.length, TAGS.length + 1];
/** In place of a symbol: a token that no term holds, and one that a term holds but its pattern does not see. */
const [OUTSIDE, SKIPPED] = [-1, -2];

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
  /** 1 for each token that is bound to the one before it. A phrase that is cut there is a stump: *diabète de type*. */
  readonly bound: Uint8Array;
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
    return language.links.has(word) ? LINK : language.articles.has(word) ? ARTICLE : OUTSIDE;
  });
  // The pattern runs once for each distinct sequence of symbols.
  const shapes = new SequenceTable();
  const matches = [false];

  const fixed = findFixedLinks(corpus, language);
  // Where the pattern has no place for a link, a fixed one stands between any two words.
  const link = language.pattern.includes("LINK") ? LINK : SKIPPED;
  const { sentenceStarts, wordIds, formIds, tags, spaced } = corpus;

  /** What each token is to the pattern. A number, a letter or *non* is part of the word that it goes with. */
  const symbols = new Int8Array(tags.length);
  const bound = new Uint8Array(tags.length + 1);
  for (let token = 0; token < tags.length; token++) {
    const tag = tags[token];
    if (isContent(tag)) symbols[token] = isNoun(tag) || fixed[token - 1] === PREPOSITION ? TAG.NOUN : tag;
    else if (wordIds[token] >= 0) {
      symbols[token] = tag === TAG.ADP ? link : SKIPPED;
      if (tag !== TAG.ADP) bound[tag === AFTER_NOUN ? token : token + 1] = 1;
    } else if (fixed[token] === CONJUNCTION) {
      symbols[token] = SKIPPED;
      bound[token + 1] = 1;
    } else if (fixed[token]) {
      symbols[token] = link;
      // *Énergie sous forme* goes on with *de*.
      if (joiners[formIds[token + 2]] === LINK && isContent(tags[token + 1])) bound[token + 2] = 1;
      // *Dokument w formacie* goes on with a noun.
      if (language.hasGrammar && !language.headFirst && isNoun(tags[token + 1]) && tags[token + 2] <= TAG.ADJ)
        bound[token + 2] = 1;
    } else symbols[token] = fixed[token - 1] ? SKIPPED : joiners[formIds[token]];
  }

  const [starts, ends, keys] = [0, 1, 2].map(() => new GrowingArray(corpus.formIds.length));
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    for (let start = sentenceStarts[sentence - 1]; start < sentenceStarts[sentence]; start++) {
      if (wordIds[start] < 0 || tags[start] === AFTER_NOUN) continue;
      // *Sans fil* is a term, but opens no longer one.
      const isClosed = tags[start] === TAG.ADP || (tags[start] === TAG.PART && language.headFirst);
      const limit = Math.min(start + (isClosed ? 2 : maxWords), sentenceStarts[sentence]);
      for (let token = start, shape = 0, key = 0, contents = 0; token < limit; token++) {
        const word = wordIds[token];
        if (symbols[token] === OUTSIDE || (word >= 0 && token > start && repeats(wordIds, start, token))) break;
        if (symbols[token] !== SKIPPED) shape = shapes.extend(shape, symbols[token]);
        matches[shape] ??= pattern.test(shapes.idsOf(shape).map(letterOf).join(""));
        if (word < 0) continue;
        key = termKeys.extend(key, word);
        if (isContent(tags[token])) contents++;
        else if (tags[token] !== AFTER_NOUN) continue;
        if (contents > 1 && !matches[shape]) continue;
        if (token > start && spaced[token + 1] === HYPHEN && spaced[token] !== HYPHEN) continue;
        starts.push(start);
        ends.push(token + 1);
        keys.push(key);
      }
    }
  }
  return { starts: starts.toArray(), ends: ends.toArray(), keys: keys.toArray(), termKeys, bound };
}
