import type { Lexeme, Lexemes } from "./lexemes.js";

/** Scripts without spaces, and Hangul, whose particles touch the word. Each of their characters counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** Addresses and names from program code, which nobody translates. */
const CODE = String.raw`(?:https?://|www\.)[!-~]+|[\w.-]{1,64}@[\w-]+\.[\w.-]+|[a-zA-Z\d]{1,64}_\w+`;
const WORD = new RegExp(
  String.raw`(${CODE})|([${UNSPACED}])|(?:(?![${UNSPACED}])[\p{L}\p{M}\u00ad])+(?:\+\+|#)?|\p{N}+`,
  "gu",
);

/** What may stand between two words of a term. */
const WITHIN_PHRASE = /^[\s\-‐‑–'’ʼ・·]*$/;

export interface Word {
  /** As it is written. */
  readonly text: string;
  readonly start: number;
  readonly lexeme: Lexeme;
  /** The tag of a function word. */
  readonly closedTag?: number;
  /** An article, or a preposition that joins the words of a term. */
  readonly isLink: boolean;
  readonly isNegation: boolean;
  /** One character of a script without spaces. */
  readonly isCharacter: boolean;
  /** Whether a comma, a bracket or the like parts it from the word before. */
  readonly followsMark: boolean;
}

/** The words from `first` to `last`, both included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

export const covers = (outer: Span, inner: Span): boolean => outer.first <= inner.first && inner.last <= outer.last;

export const isAcronym = (text: string): boolean => /^\p{Lu}{2,}s?$/u.test(text);

/** A segment or a term, cut at spaces, hyphens and apostrophes, and between letters and digits. */
export class Words {
  readonly text: string;
  readonly all: Word[] = [];

  constructor(
    text: string,
    readonly lexemes: Lexemes,
  ) {
    const { lower, functionWords, links, articles, negations } = lexemes.language;
    this.text = text.normalize("NFC");
    let end = 0;
    for (const { 0: written, 1: code, 2: character, index } of this.text.matchAll(WORD)) {
      if (code) continue;
      const form = lower(written.normalize("NFKC").replaceAll("\u00ad", ""));
      // The lists have an elided word with its apostrophe.
      const listed =
        /['’ʼ]/.test(this.text[index + written.length] ?? "") && functionWords.has(`${form}'`) ? `${form}'` : form;
      // A lone capital names a kind, as in *hepatitis A*.
      const isOpen = !!character || isAcronym(written) || (index > 0 && /^\p{Lu}$/u.test(written));
      this.all.push({
        text: written,
        start: index,
        lexeme: character ? { form, bases: [form], plurals: [], stem: form } : lexemes.of(form),
        closedTag: isOpen ? undefined : functionWords.get(listed),
        isLink: (!isOpen || !!character) && (links.has(listed) || articles.has(listed)),
        isNegation: negations?.test(listed) ?? false,
        isCharacter: !!character,
        followsMark: !WITHIN_PHRASE.test(this.text.slice(end, index)),
      });
      end = index + written.length;
    }
  }

  rangeOf({ first, last }: Span): [start: number, end: number] {
    return [this.all[first].start, this.all[last].start + this.all[last].text.length];
  }

  textOf(span: Span): string {
    return this.text.slice(...this.rangeOf(span));
  }

  /** The word at `at` and the next as one, for a term that is written solid. */
  joinedAt(at: number): Lexeme | undefined {
    const [word, next] = [this.all[at], this.all[at + 1]];
    if (!next || next.followsMark || word.isCharacter || next.isCharacter || /\d/.test(word.text + next.text))
      return undefined;
    const isHyphenated = !/\s/.test(this.text.slice(word.start, next.start));
    if (!isHyphenated && (word.closedTag ?? next.closedTag) !== undefined) return undefined;
    return this.lexemes.of(this.lexemes.language.lower(word.text + next.text));
  }
}
