import type { TermPattern } from "./term-pattern.js";
import { isAcronym, type Span, type Word, type Words } from "./words.js";

/** Content words that may stand among those of a term: *maladie **infectieuse** respiratoire*. */
const MOST_INSERTED = 3;
/** In letters. A shorter part counts only at the edge of a compound, beside a rest of this length. */
const SAFE_PART = 4;
const SHORTEST_PART = 3;

/**
 * Where a translation may use a term: in any inflection, inside a compound, with other function words, or with a few
 * words in between. Unless the language puts its heads first, the words may come in any order. Where `mayDerive`
 * allows it, another word of the same root counts too.
 */
export function findRenderings(pattern: TermPattern, text: Words, mayDerive?: (at: number) => boolean): Span[] {
  const content = pattern.words.filter(({ closedTag, isNegation }) => closedTag === undefined || isNegation);
  // A public stop list also holds content words.
  const words = content.length > 0 && !text.lexemes.language.guessed ? content : pattern.words;
  const isDerived = (own: Word, at: number): boolean =>
    !!mayDerive && !pattern.isName && text.lexemes.isRelative(own.lexeme, text.all[at].lexeme) && mayDerive(at);
  const places = words.map((own) =>
    [...text.all.keys()].filter((at) => mayBeUse(pattern, own, text, at) || isDerived(own, at)),
  );
  const spans: Span[] = [];
  for (const start of places[0]) {
    const chosen = [start];
    for (let place = 1; place < words.length && chosen.length === place; place++) {
      const before = chosen[place - 1];
      const next = places[place]
        .filter((at) => mayFollow(words[place - 1], words[place], before, at, text))
        .sort((a, b) => Math.abs(a - before - 1) - Math.abs(b - before - 1))[0];
      if (next !== undefined) chosen.push(next);
    }
    if (chosen.length < words.length) continue;
    const [first, end] = [Math.min(...chosen), Math.max(...chosen)];
    const endsJoined =
      words.length === 1 && end < text.all.length - 1 && !isSameWord(pattern, words[0], text.all[end], text);
    spans.push({ first, last: endsJoined ? end + 1 : end });
  }
  return spans;
}

function mayFollow(previous: Word, own: Word, before: number, at: number, text: Words): boolean {
  const { headFirst, compounding } = text.lexemes.language;
  const between = text.all.slice(Math.min(before, at) + 1, Math.max(before, at));
  if (previous.isCharacter && own.isCharacter) {
    if (at <= before || between.length === 0) return at > before;
    // A link shows that a word has ended, and that a modifier may follow: *中间的骆驼宿主*.
    const isOnePhrase =
      between.length <= 1 + MOST_INSERTED && ![...between, text.all[at]].some((word) => word.followsMark);
    return between[0].isLink && isOnePhrase;
  }
  if (at === before) return compounding !== undefined && previous.lexeme !== own.lexeme;
  if (at < before && (headFirst || /^\d/.test(own.text))) return false;
  return (
    between.filter(({ closedTag }) => closedTag === undefined).length <= (/^\d/.test(own.text) ? 0 : MOST_INSERTED)
  );
}

function mayBeUse(pattern: TermPattern, own: Word, text: Words, at: number): boolean {
  if (isSameWord(pattern, own, text.all[at], text)) return true;
  // Most words start otherwise, and need not be joined to see that.
  if (!own.lexeme.form.startsWith(text.all[at].lexeme.form)) return false;
  const joined = text.joinedAt(at);
  return !!joined && text.lexemes.isInflection(own.lexeme, joined, true);
}

function isSameWord({ isVerb, isName }: TermPattern, own: Word, used: Word, { lexemes }: Words): boolean {
  const [{ form }, other] = [own.lexeme, used.lexeme.form];
  if (own.isCharacter || used.isCharacter || /^\d/.test(form)) return form === other;
  if (isAcronym(own.text))
    return used.text.startsWith(own.text.replace(/s$/, "")) || (form === other && used.closedTag === undefined);
  if (used.closedTag !== undefined && !lexemes.language.guessed)
    return own.lexeme.bases.includes(other) && (own.closedTag !== undefined || form === other);
  if (isName) return other.startsWith(form) || lexemes.isInflection(own.lexeme, used.lexeme, false);
  if (lexemes.mayBeInflection(own.lexeme, used.lexeme, isVerb)) return true;
  const { compounding, guessed } = lexemes.language;
  if (!compounding && !guessed) return false;
  return lexemes.partsOf(own.lexeme).some((part) => {
    if (part.length >= SAFE_PART) return other.includes(part);
    const isAtEdge = other.startsWith(part) || used.lexeme.bases.some((base) => base.endsWith(part));
    return !!compounding && part.length >= SHORTEST_PART && other.length - part.length >= SAFE_PART && isAtEdge;
  });
}
