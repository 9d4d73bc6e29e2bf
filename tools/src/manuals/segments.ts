import type { Language } from "./subjects.js";

export interface Segment {
  document: string;
  english: string;
  translation: string;
}

const SCRIPTS: Partial<Record<Language, RegExp>> = {
  zh: /\p{sc=Han}/u,
  ja: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
  ru: /\p{sc=Cyrillic}/u,
};
/** Words that are common in English and in none of the other languages. */
const ENGLISH_WORDS = new Set("the and with that this which you are from can when be it not".split(" "));
/** About half their share of English prose. */
const MOST_ENGLISH_WORDS = 0.07;
/** Above this share of words copied from the English, a segment is code, names or left untranslated. */
const MOST_COPIED = 0.7;
const LICENCE =
  /General Public Licen[sc]e|Free Documentation Licen[sc]e|Creative Commons|copyright (©|\(c\)|\d)|©|WITHOUT ANY WARRANTY|underFDL|underGPL/i;

/** Each Chinese or Japanese character counts as a word. */
function words(text: string): string[] {
  return text.toLowerCase().match(/[\u3040-\u9fff]|[^\P{L}\u3040-\u9fff]+/gu) ?? [];
}

export function countWords(english: string): number {
  return english.split(" ").length;
}

function isTranslated({ english, translation }: Segment, language: Language): boolean {
  const source = new Set(words(english));
  const target = words(translation);
  if (source.size === 0 || target.length === 0 || SCRIPTS[language]?.test(translation) === false) return false;
  const share = (listed: Set<string>) => target.filter((word) => listed.has(word)).length / target.length;
  return share(source) <= MOST_COPIED && share(ENGLISH_WORDS) <= MOST_ENGLISH_WORDS;
}

/** Drops untranslated segments, licence notices, and each segment that repeats either side of an earlier one. */
export function usableSegments(segments: Segment[], language: Language): Segment[] {
  const seen = new Set<string>();
  return segments.filter((segment) => {
    const { english, translation } = segment;
    if (seen.has(english) || seen.has(translation) || LICENCE.test(english)) return false;
    if (!isTranslated(segment, language)) return false;
    seen.add(english).add(translation);
    return true;
  });
}
