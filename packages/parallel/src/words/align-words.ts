import { type Corpus, GrowingArray, loadLanguage, NO_WORD, TAG } from "@phrasalign/languages";
import { type Both, both, type Segments, type Spans } from "../segments.js";
import { alignUnits, UNLINKED } from "./align-units.js";
import { stemsOf } from "./stems.js";
import { type Units, unitsOf } from "./units.js";
import { countLinks, type WordLinks } from "./word-links.js";

/** What stands before a word: at most linking words and articles, other function words, or punctuation. */
export const GAP = { linking: 0, loose: 1, punctuation: 2 } as const;

/** One side of aligned segments. Its words are the content words, the numbers and the foreign words, in order. */
export interface LinkedWords {
  /** Each segment's tokens in the corpus. */
  readonly spans: Spans;
  /** Each segment's first word, then the number of words. */
  readonly starts: Uint32Array;
  /** Each word's id in the vocabulary, or `NO_WORD`. */
  readonly words: Int32Array;
  readonly tokens: Uint32Array;
  readonly gaps: Uint8Array;
  /** The first and the last word that each is linked with, counted from the segment's start; or `UNLINKED`. */
  readonly firstLinks: Uint8Array;
  readonly lastLinks: Uint8Array;
  /** For a word that is linked with one part of a compound and nothing else, that part's id; or `NO_WORD`. */
  readonly linkedParts: Int32Array;
}

export interface WordAlignment {
  readonly sides: Both<LinkedWords>;
  /** From source words to target words, and back. */
  readonly wordLinks: Both<WordLinks>;
}

/** The words with no links yet, and each unit's word, counted from its segment's start. */
function joinUnits(corpus: Corpus, units: Units, spans: Spans): { side: LinkedWords; places: Uint8Array } {
  const { links: linking, articles, lower } = loadLanguage(corpus.language);
  const joins = corpus.forms.map((form) => linking.has(lower(form)) || articles.has(lower(form)) || form === "-");
  const [places, tokens] = [new Uint8Array(units.ids.length), new GrowingArray(units.ids.length)];
  const gaps = new Uint8Array(units.ids.length);
  const starts = units.starts.map((start, segment) => {
    const first = tokens.length;
    for (let unit = start; unit < (units.starts[segment + 1] ?? start); unit++) {
      const [previous, token] = [units.tokens[unit - 1], units.tokens[unit]];
      if (unit === start) gaps[first] = GAP.punctuation;
      for (let at = previous + 1; unit > start && at < token; at++) {
        const gap = joins[corpus.formIds[at]] ? GAP.linking : corpus.tags[at] >= TAG.SYM ? GAP.punctuation : GAP.loose;
        gaps[tokens.length] = Math.max(gaps[tokens.length], gap);
      }
      if (unit === start || token !== previous) tokens.push(token);
      places[unit] = tokens.length - 1 - first;
    }
    return first;
  });
  const words = new Int32Array(tokens.length).map((_, at) => corpus.wordIds[tokens.items[at]]);
  const [firstLinks, lastLinks] = both(() => new Uint8Array(words.length).fill(UNLINKED));
  const links = { firstLinks, lastLinks, linkedParts: new Int32Array(words.length).fill(NO_WORD) };
  return {
    places,
    side: { spans, starts, words, tokens: tokens.toArray(), gaps: gaps.slice(0, words.length), ...links },
  };
}

/** `part` is the unit that the word is linked with, if that is part of a compound. */
function link({ firstLinks, lastLinks, linkedParts }: LinkedWords, word: number, place: number, part: number): void {
  linkedParts[word] = firstLinks[word] === UNLINKED || linkedParts[word] === part ? part : NO_WORD;
  lastLinks[word] = firstLinks[word] === UNLINKED ? place : Math.max(lastLinks[word], place);
  firstLinks[word] = Math.min(firstLinks[word], place);
}

/** Links the words of each segment. One with no word on a side, or with more than 254, is left out. */
export function alignWords(corpora: Both<Corpus>, segments: Segments, report?: (done: number) => void): WordAlignment {
  const { units, kept } = unitsOf(corpora, segments);
  const partners = alignUnits(stemsOf(corpora, units), report);
  const joined = both((side) => joinUnits(corpora[side], units[side], kept[side]));
  const partAt = (side: number, unit: number): number => {
    const { ids, tokens } = units[side];
    return tokens[unit - 1] === tokens[unit] || tokens[unit + 1] === tokens[unit] ? ids[unit] : NO_WORD;
  };
  for (const [at, { side, places }] of joined.entries()) {
    const [{ starts }, other] = [units[at], joined[1 - at]];
    for (let segment = 0, unit = 0; segment + 1 < starts.length; segment++) {
      for (; unit < starts[segment + 1]; unit++) {
        if (partners[at][unit] === UNLINKED) continue;
        const partner = units[1 - at].starts[segment] + partners[at][unit];
        const place = other.places[partner];
        link(side, side.starts[segment] + places[unit], place, partAt(1 - at, partner));
        link(other.side, other.side.starts[segment] + place, places[unit], partAt(at, unit));
      }
    }
  }
  return { sides: both((at) => joined[at].side), wordLinks: countLinks(corpora, units, partners) };
}
