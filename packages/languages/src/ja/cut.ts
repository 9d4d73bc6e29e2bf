import { hanCutter, splitHan } from "../rules/cut-han.js";
import { splitSyllables } from "../rules/split-syllables.js";
import { segments, tokenise } from "../rules/tokenise.js";
import { cutTokens } from "../rules/verb-final.js";
import type { Language, Lexicon } from "../seam/language.js";
import type { Token } from "../text/token.js";

/** A word in katakana. No dictionary has them all, and a cut by the few that it has gives pieces such as ディス. */
export const KATAKANA = /^([ァ-ヴ][ァ-ヴー]+)/;

export const isKatakana = (form: string): boolean => /^[ァ-ヴ][ァ-ヴー]+$/.test(form);

/** A phrase ends where katakana starts, and at a particle before kanji. Phrases recur, so few need analysing. */
const PHRASE_END = /(?<![ァ-ヴ]ー*)(?=[ァ-ヴ][ァ-ヴー])|(?<=[をはがのにでと])(?=\p{sc=Han})/u;

/** Cuts text into numbers, marks, words in other scripts, and Japanese phrases, each a word or two with their endings. */
export const segmentJapanese = (text: string, language: Language): Token[] =>
  cutTokens(tokenise(text, language), PHRASE_END);

/** Cuts runs by a corpus's costs, and leaves katakana whole. */
export function japaneseCutter(costs: ReadonlyMap<string, number>): (run: string) => string[] {
  // A model of format 1 has no costs, and its corpus was cut by ICU.
  if (costs.size === 0) return segments;
  const cut = hanCutter(costs);
  return (run) => {
    const words: string[] = [];
    for (const phrase of run.split(PHRASE_END)) {
      const loan = KATAKANA.exec(phrase)?.[0] ?? "";
      if (loan) words.push(loan);
      words.push(...cut(phrase.slice(loan.length)));
    }
    return words;
  };
}

/** Two kana, such as ログ or キー, occur inside many loans, so such a part must be a common word of the corpus. */
const SHORT_PART = { kana: 2, uses: 5 };
/** Shorter loans are seldom compounds: リンク, スタート. */
const SHORTEST_COMPOUND = 5;

/** The parts of a compound in katakana or in kanji. A word with hiragana is inflected, and has none. */
export function splitJapanese(word: string, lexicon: Lexicon): string[] {
  if (!isKatakana(word)) return /^\p{sc=Han}+$/u.test(word) ? splitHan(word, lexicon) : [];
  if (word.length < SHORTEST_COMPOUND) return [];
  return splitSyllables(word, {
    find: (part) => lexicon.find(part) ?? (part.length > SHORT_PART.kana ? lexicon.find(`${part}ー`) : undefined),
    isCredible: (part, { frequency }) => part.length > SHORT_PART.kana || frequency >= SHORT_PART.uses,
  });
}
