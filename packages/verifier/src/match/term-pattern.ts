import { uninflect } from "@phrasalign/languages";
import type { Lexemes } from "./lexemes.js";
import { type Word, Words } from "./words.js";

/** One way to write a term. */
export interface TermPattern {
  /** Its words, less a leading article and the links between them. */
  readonly words: readonly Word[];
  /** For each word, whether links stood before it. */
  readonly linked: readonly boolean[];
  readonly isVerb: boolean;
  /** A name keeps its capitals and its form: *Windows* is no *window*. */
  readonly isName: boolean;
}

interface Term {
  readonly text: string;
  readonly partOfSpeech?: string;
  readonly doNotTranslate?: boolean;
}

/** In letters. Joined to the first word, a shorter second one would pass for its ending: *hepatitis B*. */
const SHORTEST_HEAD = 3;
/** What a termbase adds to a term in brackets: *bank (of a river)*. */
const GLOSS = /\s+[([][^()[\]]*[)\]]\s*$|（[^（）]*）$/;
/** The inflected end of a Japanese or Korean verb or adjective. */
const CONJUGATED_END =
  /(?<=[\p{sc=Han}\p{sc=Katakana}ー])する$|(?<=\p{sc=Han}\p{sc=Hiragana}*)[うくぐすつぬぶむるい]$|(?<=\p{sc=Hangul}{2})[하되]?다$/u;

/** The term as it is, and written solid if it has two words: *check box*, *checkbox*. None if it has no word. */
export function patternsOf({ text, partOfSpeech, doNotTranslate = false }: Term, lexemes: Lexemes): TermPattern[] {
  const { language } = lexemes;
  const bare = text.replace(GLOSS, "") || text;
  const whole = new Words(
    language.runs
      ? uninflect(bare, language, () => true).replace(CONJUGATED_END, "")
      : bare.replace(CONJUGATED_END, ""),
    lexemes,
  );
  const [words, linked]: [Word[], boolean[]] = [[], []];
  for (const [at, word] of whole.all.entries()) {
    const isArticle = language.articles.has(word.text) || language.articles.has(`${word.text}'`);
    const isOptional =
      at < whole.all.length - 1 && (at === 0 ? isArticle && !word.isCharacter : word.isLink && !word.isNegation);
    if (isOptional) continue;
    linked.push(words.length > 0 && whole.all[at - 1] !== words.at(-1));
    words.push(word);
  }
  if (words.length === 0) return [];
  const pattern = {
    words,
    linked,
    isVerb: partOfSpeech === "verb",
    isName: doNotTranslate || partOfSpeech === "properNoun",
  };
  const joined = whole.all.length === 2 && whole.all[1].text.length >= SHORTEST_HEAD && whole.joinedAt(0);
  if (!joined) return [pattern];
  const solid = {
    ...whole.all[0],
    text: whole.all[0].text + whole.all[1].text,
    lexeme: joined,
    closedTag: undefined,
    isLink: false,
  };
  return [pattern, { ...pattern, words: [solid], linked: [false] }];
}
