import type { Language } from "../seam/language.js";
import { HYPHEN, SPACE, TOUCHING } from "../text/corpus.js";
import { TAG } from "../text/tags.js";
import { countForms, type Joined, type Rewriting, type TokenisedText } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";
import { uninflect } from "./stemming.js";

/** How often each lower-case form occurs. */
function countSpellings(text: TokenisedText, language: Language): Map<string, number> {
  const spellings = new Map<string, number>();
  const counts = countForms(text);
  for (let id = 0; id < counts.length; id++) tally(spellings, language.lower(text.forms[id]), counts[id]);
  return spellings;
}

/**
 * Finds words broken across lines (*gene- rator*). The halves join as the corpus spells them elsewhere. Otherwise they
 * keep the hyphen if both are words. A hyphen before a conjunction (*Wind- und Solarenergie*) breaks nothing.
 */
export function findBrokenWords(text: TokenisedText, language: Language): Joined {
  const { forms, formIds, spaced, sentenceStarts } = text;
  const spellings = countSpellings(text, language);
  const count = (form: string): number => spellings.get(language.lower(form)) ?? 0;
  const hyphen = forms.indexOf("-");
  const joined: Joined = new Map();
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    for (let token = sentenceStarts[sentence - 1] + 1; token + 1 < sentenceStarts[sentence]; token++) {
      if (formIds[token] !== hyphen || spaced[token] !== TOUCHING || spaced[token + 1] !== SPACE) continue;
      const [left, right] = [forms[formIds[token - 1]], forms[formIds[token + 1]]];
      if (!/\p{LC}{2}$/u.test(left) || !/^\p{LC}{2}/u.test(right)) continue;
      const closed = language.functionWords.get(language.lower(right));
      const [solid, hyphenated] = [left + right, `${left}-${right}`];
      if (closed === TAG.CCONJ || (closed !== undefined && !count(solid))) continue;
      const keepsHyphen =
        count(solid) || count(hyphenated)
          ? count(hyphenated) > count(solid)
          : /^\p{Lu}/u.test(right) || (!language.compounding && count(left) > 2 && count(right) > 2);
      joined.set(token - 1, { form: keepsHyphen ? hyphenated : solid, count: 3 });
    }
  }
  return joined;
}

/** How often each of the given pairs of lower-case forms, written `"first second"`, occurs with a space between. */
export function countOpenPairs(text: TokenisedText, pairs: Iterable<string>, language: Language): Map<string, number> {
  const counts = new Map(Array.from(pairs, (pair) => [pair, 0]));
  const lower = text.forms.map(language.lower);
  const [isFirst, isSecond] = [0, 1].map((side) => {
    const words = new Set(Array.from(counts.keys(), (pair) => pair.split(" ")[side]));
    return Uint8Array.from(lower, (form) => Number(words.has(form)));
  });
  for (let token = 1; token < text.formIds.length; token++) {
    const first = text.formIds[token - 1];
    const second = text.formIds[token];
    if (!isFirst[first] || !isSecond[second] || text.spaced[token] !== SPACE) continue;
    const pair = `${lower[first]} ${lower[second]}`;
    if (counts.has(pair)) tally(counts, pair);
  }
  return counts;
}

/**
 * Cuts the hyphenated words that the corpus also writes with a space (*variable-speed*), so that both spellings are
 * the same words. One that holds a function word (*cut-in*), or is more often written solid, stays whole.
 */
export function findLooseHyphens(text: TokenisedText, language: Language): Rewriting["cut"] {
  const spellings = countSpellings(text, language);
  const pairsOf = (form: string): string[] =>
    form.split("-").flatMap((piece, at, pieces) => (at ? [`${pieces[at - 1]} ${piece}`] : []));
  const hyphenated = [...spellings.keys()].filter(
    (form) =>
      form.includes("-") &&
      /^\p{L}{2,}(?:-\p{L}{2,})+$/u.test(form) &&
      !form.split("-").some((piece) => language.functionWords.has(piece)),
  );
  const open = countOpenPairs(text, hyphenated.flatMap(pairsOf), language);
  const loose = new Set(
    hyphenated.filter((form) => {
      const solid = spellings.get(form.replaceAll("-", "")) ?? 0;
      return pairsOf(form).every((pair) => (open.get(pair) ?? 0) > solid);
    }),
  );
  const isLoose = (form: string): boolean =>
    loose.has(form) || loose.has(uninflect(form, language, (base) => loose.has(base)));
  return {
    pieces: (form) => (form.includes("-") && isLoose(language.lower(form)) ? form.split("-") : [form]),
    joint: HYPHEN,
  };
}
