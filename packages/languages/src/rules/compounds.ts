import type { KnownWord, Lexicon } from "../seam/language.js";
import { isNoun, TAG } from "../text/tags.js";
import { closedTag } from "./form-tag.js";

/** Greek and Latin combining forms, as Western European languages spell them. */
const INITIAL =
  /^(?:a[eé]ro|agro|anti|astro|auto|bio|cardio|chrono|crono|cyto|cito|[eé]co|öko|[eé]le[ck]tro|ferro|(?:ph|f)oto|gastro|g[eé]o|h[eé]lio|h[eé]t[eé]ro|homo|h[yi]dro|h[yi]per|h[yi]po|immuno|inmuno|infra|kilo|ma[ck]ro|magn[eé]to|m[eé]ga|mi[ck]ro|mono|multi|nano|neuro|pi[eé]zo|pol[yi]|pseudo|ps[yi]ch?o|radio|semi|servo|t[eé]l[eé]|th?ermo|turbo|ultra)(?=.{4})/;
const FINAL =
  /(?<=.{3}[oi])(?:m[eè]tre|meter|metro|m[eé]tr(?:y|ie|ía)|log(?:y|ie|ía)|gra(?:ph|f)(?:y|ie|ía)|s[ck]op(?:e|io)?)$/;

const SUFFIXES = /^(?:ship|hood|less|ness|able|ward|wise|ment|ing|ion)s?$/;

/** In letters. Shorter strings occur inside most words. */
const SHORTEST_PART = 3;
/** In letters. Longer tokens are code or words run together, and slow to split. */
const LONGEST_COMPOUND = 60;
const NO_JOINT = [["", ""]] as const;

/** The uses that a part needs, by its letters. */
const LEAST_USES = { threeLetters: 8, fourLetters: 3 };
/** A reading of the first part displaces a plainer one only if so many times commoner: more if it must restore an ending. */
const DISPLACES = { asWritten: 2, restored: 10 };
/** A part with no other evidence for it must be this frequent, since a rare one is as likely a coincidence. */
const WELL_ATTESTED = 5;
/** Adjectives and verbs head few compounds, so such a head must be longer and commoner than a noun. */
const OTHER_HEAD = { uses: 3, letters: 4 };
/** Where compounds are the exception, a shorter word has no room for two parts that are credible alone. */
const SHORTEST_UNVOUCHED = 8;
/** A cut whose first part is unknown scores its head's length over this, and so loses to any cut with two known parts. */
const LETTERS_TO_A_POINT = 100;

/** Short strings are often words by accident, so they must be seen more often. */
const isCredible = (word: KnownWord, size: number): boolean =>
  word.frequency >= (size > 4 ? 1 : size > 3 ? LEAST_USES.fourLetters : LEAST_USES.threeLetters);

function findModifier(form: string, { language, find }: Lexicon): KnownWord | undefined {
  let best: KnownWord | undefined;
  for (const { 0: gained, 1: lost } of language.compounding?.joints ?? NO_JOINT) {
    const stem = form.slice(0, form.length - gained.length);
    if (!form.endsWith(gained) || stem.length < SHORTEST_PART || language.compounding?.affixes.test(stem)) continue;
    const word = find(stem + lost);
    if (!word || !isCredible(word, stem.length) || (lost.endsWith("n") && word.lemma !== stem + lost)) continue;
    if (!language.compounding && word.lemma !== form) continue;
    if (!best || word.frequency > (lost ? DISPLACES.restored : DISPLACES.asWritten) * best.frequency) best = word;
  }
  return best;
}

/** The cut in two whose parts have the greatest product of frequencies (Koehn and Knight 2003). */
function splitSolid(form: string, tag: number | undefined, lexicon: Lexicon): string[] {
  const { compounding, headFirst, functionWords, nounEndings } = lexicon.language;
  if (!compounding && !lexicon.isWrittenOpen && (headFirst || form.length < SHORTEST_UNVOUCHED)) return [];
  let best: string[] = [];
  let bestScore = 0;
  for (let cut = SHORTEST_PART; cut <= form.length - SHORTEST_PART; cut++) {
    const right = form.slice(cut);
    const head = lexicon.find(right);
    if (!head || head.lemma.length < SHORTEST_PART || (compounding?.affixes ?? SUFFIXES).test(right)) continue;
    const left = form.slice(0, cut);
    // A long first part vouches for a short second one.
    if (!isCredible(head, right.length + (compounding && isNoun(head.tag) && cut > 4 && right.length > 3 ? 1 : 0)))
      continue;
    if (functionWords.has(left) || (tag !== undefined && isNoun(tag) !== isNoun(head.tag))) continue;
    if (!isNoun(head.tag) && (head.frequency < OTHER_HEAD.uses || right.length < OTHER_HEAD.letters)) continue;
    const modifier = findModifier(left, lexicon);
    let parts = modifier && [modifier.lemma, head.lemma];
    let score = (modifier?.frequency ?? 0) * head.frequency;
    if (compounding && !modifier && left.length > 4 && isNoun(head.tag)) {
      // A modifier that never stands alone: itself a compound, or a word that only compounds show.
      const inner = splitSolid(left.replace(/(?<=[^s])s$/, ""), undefined, lexicon);
      if (inner.length > 0) [parts, score] = [[...inner, head.lemma], Math.sqrt(head.frequency)];
      else if (right.length > 4 && head.frequency >= WELL_ATTESTED)
        [parts, score] = [
          [left.replace(/(?<=ung|ion|tät|eit|aft)s$/, ""), head.lemma],
          right.length / LETTERS_TO_A_POINT,
        ];
    } else if (!compounding && modifier) {
      if (Math.min(modifier.frequency, head.frequency) < WELL_ATTESTED) continue;
      const isLikely =
        isNoun(modifier.tag) &&
        isNoun(head.tag) &&
        !headFirst &&
        nounEndings.length > 0 &&
        Math.min(cut, right.length) > 3;
      if (!isLikely && !lexicon.isWrittenOpen?.(left, right)) continue;
    }
    if (parts && score > bestScore) [best, bestScore] = [parts, score];
  }
  return best;
}

function splitOnce(form: string, tag: number | undefined, lexicon: Lexicon): string[] {
  const lemmaOf = (part: string): string => lexicon.find(part)?.lemma ?? part;
  if (lexicon.language.runs?.isRun(form)) return lexicon.language.runs.split(form, lexicon);
  if (/[-/]/.test(form)) {
    return form.split(/[-/]/).flatMap((part, at, { length }) => {
      const closed = closedTag(part, lexicon.language);
      if (closed === undefined) return [lemmaOf(part)];
      const isSign = /^(?:\d+|\p{LC}\d*)$/u.test(part) && (closed >= TAG.NUM || at === length - 1);
      return isSign || lexicon.language.negations?.test(part) ? [part] : [];
    });
  }
  if (tag === TAG.VERB || tag === TAG.ADV || form.length < 2 * SHORTEST_PART || form.length > LONGEST_COMPOUND)
    return [];
  const initial = INITIAL.exec(form)?.[0];
  if (initial && lexicon.find(form.slice(initial.length))) return [initial, lemmaOf(form.slice(initial.length))];
  const solid = splitSolid(form, tag, lexicon);
  if (solid.length > 0) return solid;
  const final = FINAL.exec(form);
  return final ? [form.slice(0, final.index), lemmaOf(final[0])] : [];
}

/**
 * The lemmas of a lower-case word's parts, fully split and in order; none for a simple word. Function words inside
 * a hyphenated word are left out, so *cut-in* has one part, but numbers, letters and negations stay. `tag` is the word's own, if it is known.
 */
export function splitCompound(form: string, tag: number | undefined, lexicon: Lexicon): string[] {
  const parts: string[] = [];
  for (const part of splitOnce(form, tag, lexicon)) {
    const inner = part.length < form.length ? splitCompound(part, lexicon.find(part)?.tag, lexicon) : [];
    if (inner.length > 0) parts.push(...inner);
    else parts.push(part);
  }
  return parts;
}
