import { germanNoun } from "./nouns.js";

const UMLAUTS: Readonly<Record<string, string>> = { a: "ä", o: "ö", u: "ü", au: "äu" };

const withUmlaut = (noun: string): string =>
  noun.replace(/(?:au|(?<![eä])u|[ao])(?=[^aeiouäöü]+(?:e[lnr])?$)/, (vowel) => UMLAUTS[vowel]);

/**
 * A lower-case noun's nominative plurals, likeliest first. The list of nouns has each case, so the endings are tried in
 * an order that meets the plural before a dative singular in -e, a dative plural in -n or a genitive in -s.
 */
export function germanPlurals(noun: string): string[] {
  const isFeminine = germanNoun(noun)?.gender === "F";
  const umlauted = withUmlaut(noun);
  const listed = (...forms: string[]): string[] =>
    forms.filter((form) => form !== noun && germanNoun(form)?.lemma === noun);
  if (/(?:ung|heit|keit|schaft|ion|tät)$/.test(noun)) return [`${noun}en`];
  if (/(?<!i)e[lnr]$|lein$/.test(noun)) return [...listed(umlauted), isFeminine ? `${noun}n` : noun];
  if (noun.endsWith("e")) return [germanNoun(noun)?.gender === "N" && /ge\p{L}+e$/u.test(noun) ? noun : `${noun}n`];
  const stem = noun.replace(/(?:um|us|on|a|is)$/, "");
  const doubled = noun + noun.at(-1);
  const suffixed = [`${umlauted}er`, `${noun}er`, `${umlauted}e`, `${noun}e`, `${doubled}e`, `${noun}en`];
  const known = listed(...suffixed, `${doubled}en`, `${stem}en`, `${noun}ien`, `${stem}i`, `${stem}a`);
  return known.length > 0 ? known : [isFeminine && !/[aiouy]$/.test(noun) ? `${noun}en` : `${noun}s`];
}
