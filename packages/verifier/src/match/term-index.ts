import { isHan } from "@phrasalign/languages";
import type { Lexeme, Lexemes } from "./lexemes.js";
import type { TermPattern } from "./term-pattern.js";
import { isAcronym, type Span, type Word, type Words } from "./words.js";

export interface Occurrence<Value> extends Span {
  readonly value: Value;
  /** How many letters of a compound the term is. Infinite for whole words. */
  readonly letters: number;
}

/** In letters. A shorter term stands inside other words by chance, and a shorter rest is an affix. */
const IN_COMPOUND = { term: 5, rest: 4 };
/** In letters. Longer words are code or words run together. */
const LONGEST_COMPOUND = 60;
/** In characters, on either side of a match: enough for the segmenter to see the words around it. */
const CONTEXT = 12;

let segmenter: Intl.Segmenter | undefined;

/** Finds the terms that a text surely uses: their words in order, in any inflection, or as part of a compound. */
export class TermIndex<Value> {
  private readonly byFirstWord = new Map<string, [TermPattern, Value][]>();
  private readonly byPart = new Map<string, [TermPattern, Value][]>();

  constructor(private readonly lexemes: Lexemes) {}

  get isEmpty(): boolean {
    return this.byFirstWord.size === 0;
  }

  add(pattern: TermPattern, value: Value): void {
    const [first] = pattern.words;
    const entry: [TermPattern, Value] = [pattern, value];
    const file = (index: typeof this.byPart, key: string): unknown =>
      index.get(key)?.push(entry) ?? index.set(key, [entry]);
    for (const key of this.lexemes.keysOf(first.lexeme)) file(this.byFirstWord, key);
    if (!this.lexemes.language.compounding || pattern.words.length > 1 || pattern.isName || isAcronym(first.text))
      return;
    for (const part of this.lexemes.partsOf(first.lexeme)) if (part.length >= IN_COMPOUND.term) file(this.byPart, part);
  }

  find(text: Words): Occurrence<Value>[] {
    const found: Occurrence<Value>[] = [];
    if (this.isEmpty) return found;
    for (const [first, word] of text.all.entries()) {
      const joined = text.joinedAt(first);
      const keys = [...this.lexemes.keysOf(word.lexeme), ...(joined?.bases ?? [])];
      for (const [pattern, value] of new Set(keys.flatMap((key) => this.byFirstWord.get(key) ?? []))) {
        const last = this.lastOf(pattern, text, first);
        if (last !== undefined) found.push({ first, last, value, letters: Infinity });
      }
      if (this.byPart.size > 0) found.push(...this.inCompound(word.lexeme, first));
    }
    return found;
  }

  /** Where a pattern that starts at `first` ends. */
  private lastOf(pattern: TermPattern, text: Words, first: number): number | undefined {
    let at = first;
    for (const [place, own] of pattern.words.entries()) {
      const fits = (used?: Word): boolean => !!used && this.isUse(pattern, own, used, text);
      const mayLink = pattern.linked[place] || (place > 0 && this.lexemes.language.headFirst);
      while (
        mayLink &&
        text.all[at]?.isLink &&
        !text.all[at].followsMark &&
        !text.all[at].isNegation &&
        !fits(text.all[at])
      )
        at++;
      if (place > 0 && text.all[at]?.followsMark && !own.followsMark) return undefined;
      if (fits(text.all[at])) at++;
      else if (
        text.all[at] &&
        text.joinedAt(at)?.bases.includes(own.lexeme.form) &&
        !pattern.isName &&
        !isAcronym(own.text)
      )
        at += 2;
      else return undefined;
    }
    return text.all[first].isCharacter && !standsApart(text, { first, last: at - 1 }) ? undefined : at - 1;
  }

  private isUse({ words, isVerb, isName }: TermPattern, own: Word, used: Word, text: Words): boolean {
    if (own.isCharacter || used.isCharacter) return own.lexeme.form === used.lexeme.form;
    const isAlone = words.length === 1;
    // *WHO* is not *who*, and *AIDS* is no plural of *aid*.
    if (isAlone && isAcronym(own.text)) return used.text.replace(/s$/, "") === own.text.replace(/s$/, "");
    if (
      isAlone &&
      isName &&
      /^\p{Lu}/u.test(own.text) &&
      !(/^\p{Lu}/u.test(used.text) && used.lexeme.form.length >= own.lexeme.form.length)
    )
      return false;
    if (isAlone && (used.closedTag !== undefined || (isAcronym(used.text) && /\p{Ll}/u.test(text.text))))
      return own.lexeme.form === used.lexeme.form;
    const { participle } = this.lexemes.language;
    // *Wash hands* is not *washing hands*.
    const isSameClass = participle?.test(own.text.toLowerCase()) === participle?.test(used.text.toLowerCase());
    return this.lexemes.isInflection(own.lexeme, used.lexeme, isVerb || (!isAlone && isSameClass));
  }

  /** The terms that start or end a closed compound. */
  private inCompound({ form, bases }: Lexeme, at: number): Occurrence<Value>[] {
    const letters = new Map<Value, number>();
    for (let size = IN_COMPOUND.term; size <= Math.min(form.length, LONGEST_COMPOUND) - IN_COMPOUND.rest; size++) {
      const heads = bases.flatMap((base) => (base.length - size >= IN_COMPOUND.rest ? base.slice(-size) : []));
      const isModifier = !this.lexemes.language.compounding?.affixes.test(form.slice(size));
      for (const part of isModifier ? [form.slice(0, size), ...heads] : heads) {
        for (const [, value] of this.byPart.get(part) ?? []) letters.set(value, size);
      }
    }
    return [...letters].map(([value, size]) => ({ first: at, last: at, value, letters: size }));
  }
}

/** Whether characters are a word, and not the pieces of two. Han and Hangul compound freely, so they may be part of one word. */
function standsApart(text: Words, span: Span): boolean {
  const own = text.textOf(span);
  const isFree = span.last > span.first && (isHan(own) || /^\p{sc=Hangul}/u.test(own));
  // Three such characters seldom meet by chance.
  if (isFree && span.last > span.first + 1) return true;
  const { start } = text.all[span.first];
  const from = Math.max(0, start - CONTEXT);
  const around = text.text.slice(from, start + own.length + CONTEXT);
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  const edges = [...Array.from(segmenter.segment(around), ({ index }) => from + index), from + around.length];
  const met = [start, start + own.length].filter((edge) => edges.includes(edge)).length;
  return met === 2 || (isFree && !edges.includes(start + 1));
}
