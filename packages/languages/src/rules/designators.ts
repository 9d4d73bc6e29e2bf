// The numbers and letters that belong to a term: *type 2*, *hepatitis B*, *T cell*.

import type { Language } from "../seam/language.js";
import { SPACE, TOUCHING } from "../text/corpus.js";
import type { OwnWords } from "../text/tagged-text.js";
import { AFTER_NOUN, BEFORE_NOUN, isNoun, TAG } from "../text/tags.js";
import { countForms, type TokenisedText } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";

const LETTER = /^\p{LC}\d?$/u;
const NUMBER = /^(?!(?:19|20)\d\d$|0)\d+(?:\.\d+)?$/;
/** Kinds are numbered with small whole numbers. */
const KIND_NUMBER = /^\d\d?$/;
/** In letters. A shorter noun is a unit or a symbol itself. */
const SHORTEST_NOUN = 3;
/** A unit is short, and follows a number in this share of its uses. */
const UNIT = { letters: 4, share: 0.5 };
/** A noun with more numbers than this is counting things, whether or not the language lists it as a label. */
const MOST_NUMBERS = 4;
/** A pair is fixed if it recurs, and holds this share of its sign's uses, or its noun so often has some sign. */
const FIXED = { uses: 2, ofSign: 0.1, ofNoun: 0.5 };

/** One use of a number or letter beside a noun. */
interface Pairing {
  readonly token: number;
  readonly tag: number;
  /** The noun without a plural ending, and on which side it has which kind of sign. */
  readonly slot: string;
  readonly noun: string;
  readonly isNumber: boolean;
}

const singular = (noun: string): string => noun.replace(/s$/, "");

function findPairings(text: TokenisedText, tags: Uint8Array, counts: Uint32Array, language: Language): Pairing[] {
  const { forms, formIds, spaced, sentenceStarts } = text;
  const isSign = forms.map((form) => NUMBER.test(form) || (LETTER.test(form) && !language.functionWords.has(form)));
  const afterNumber = new Uint32Array(forms.length);
  for (let token = 1; token < tags.length; token++) if (tags[token - 1] === TAG.NUM) afterNumber[formIds[token]]++;
  const isUnit = (form: number): boolean =>
    /^[%°€$£×=/(]$/.test(forms[form]) ||
    (/^\p{L}/u.test(forms[form]) &&
      (/^[a-z]$/i.test(forms[form]) || !language.functionWords.has(forms[form])) &&
      forms[form].length <= UNIT.letters &&
      afterNumber[form] >= UNIT.share * counts[form]);
  const pairings: Pairing[] = [];
  const pair = (token: number, host: number, isNumber: boolean): void => {
    const noun = language.lower(forms[formIds[host]]);
    const isRun = language.runs?.isRun(noun);
    if (
      !(isNoun(tags[host]) || (language.phraseTag !== undefined && tags[host] === TAG.VERB)) ||
      language.labels?.test(noun)
    )
      return;
    if (!isRun && (noun.length < SHORTEST_NOUN || spaced[Math.max(token, host)] !== SPACE)) return;
    const tag = host < token ? AFTER_NOUN : BEFORE_NOUN;
    pairings.push({ token, tag, noun, isNumber, slot: `${singular(noun)} ${tag} ${isNumber}` });
  };
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]];
    for (let token = start; token < end; token++) {
      if (!isSign[formIds[token]] || isNoun(tags[token])) continue;
      const [form, isFirst, isLast] = [forms[formIds[token]], token === start, token + 1 === end];
      const next = isLast ? "" : forms[formIds[token + 1]];
      const isNumber = NUMBER.test(form);
      if (isNumber && language.numberFirst && language.classifiers?.test(next)) pair(token, token + 1, true);
      else if (!isLast && (tags[token + 1] === TAG.NUM || isUnit(formIds[token + 1])) && (isNumber || next === "="))
        continue;
      else if (next === "-" || (next === "/" && spaced[token + 1] === TOUCHING)) continue;
      else {
        const isInitial = !isNumber && next === "." && tags[token - 1] === TAG.PROPN;
        if (!isFirst && !isInitial) pair(token, token - 1, isNumber);
        // A capital that opens a sentence or a list item may be an article.
        const isArticle = language.functionWords.has(language.lower(form)) && (isFirst || tags[token - 1] >= TAG.NUM);
        const isMeasure = !isFirst && (tags[token - 1] === TAG.NUM || forms[formIds[token - 1]] === "/");
        if (!isLast && !isNumber && !isArticle && !isMeasure && !language.headFirst) pair(token, token + 1, false);
      }
    }
  }
  return pairings;
}

/** The forms that stand before an equals sign, and so are variables wherever they stand: *pitch angle β*. */
function findVariables({ forms, formIds }: TokenisedText): Set<number> {
  const variables = new Set<number>();
  const equals = forms.indexOf("=");
  for (let at = formIds.indexOf(equals, 1); at > 0; at = formIds.indexOf(equals, at + 1))
    variables.add(formIds[at - 1]);
  return variables;
}

/** Makes words of the numbers and letters that say which kind of a thing is meant. Quantities and references are none. */
export function findDesignators(text: TokenisedText, tags: Uint8Array, language: Language): OwnWords {
  const { forms, formIds } = text;
  const counts = countForms(text);
  const pairings = findPairings(text, tags, counts, language);
  const variables = findVariables(text);
  const nounUses = new Map<string, number>();
  for (const [id, form] of forms.entries()) tally(nounUses, singular(language.lower(form)), counts[id]);
  const slots = new Map<string, Map<number, number>>();
  for (const { slot, token } of pairings) {
    const signs = slots.get(slot) ?? new Map<number, number>();
    tally(signs, formIds[token]);
    slots.set(slot, signs);
  }
  const totals = new Map(
    Array.from(slots, ([slot, signs]) => [
      slot,
      [...signs.values()].reduce((sum, n) => sum + (n < FIXED.uses ? 0 : n), 0),
    ]),
  );

  const found: OwnWords = new Map();
  const strengths = new Map<number, number>();
  for (const { token, tag, slot, noun, isNumber } of pairings) {
    const sign = formIds[token];
    const uses = slots.get(slot)?.get(sign) ?? 0;
    const isKind =
      language.classifiers?.test(noun) &&
      (tag === AFTER_NOUN || language.numberFirst) &&
      (isNumber ? KIND_NUMBER.test(forms[sign]) : /^\p{Lu}/u.test(forms[sign]));
    const nounTakesSigns = (totals.get(slot) ?? 0) >= FIXED.ofNoun * (nounUses.get(singular(noun)) ?? 0);
    const signKeepsToNoun = uses >= FIXED.uses && uses >= FIXED.ofSign * counts[sign] && !variables.has(sign);
    const isFixed = isNumber
      ? uses >= FIXED.uses &&
        isNumbered(text, tags, token) &&
        (nounTakesSigns || signKeepsToNoun) &&
        isFew(slots.get(slot), forms[sign])
      : nounTakesSigns || signKeepsToNoun || language.lettered?.test(noun);
    if ((!isKind && !isFixed) || uses <= (strengths.get(token) ?? 0)) continue;
    strengths.set(token, uses);
    const lemma = language.lower(forms[sign]);
    found.set(token, { form: lemma, lemma, tag });
  }
  return found;
}

/** A number before a noun counts it, unless the noun that it follows is an acronym: *ISO 9001 certificate*. */
function isNumbered({ forms, formIds }: TokenisedText, tags: Uint8Array, token: number): boolean {
  return !(tags[token + 1] <= TAG.ADJ) || /^\p{Lu}{2,5}$/u.test(forms[formIds[token - 1]]);
}

/** A long number is a name, however many others its noun has: *ISO 9001*. */
function isFew(signs: ReadonlyMap<number, number> | undefined, number: string): boolean {
  return (signs?.size ?? 0) <= MOST_NUMBERS || /^\d{4}/.test(number);
}
