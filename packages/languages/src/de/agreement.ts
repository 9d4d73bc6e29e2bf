import type { Agree } from "../seam/language.js";
import { type Corpus, HYPHEN } from "../text/corpus.js";
import { isNoun, TAG } from "../text/tags.js";
import { germanNoun } from "./nouns.js";

const [MASCULINE, FEMININE, NEUTER] = [0, 1, 2];
const GENDERS = ["M", "F", "N"];
const STRONG_ENDINGS = ["er", "e", "es"];

/** What a word before a singular noun says for each gender. */
const DETERMINERS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^(?:die|eine|einer|zur|diese|keine|jede)$/, [0, 1, 0]],
  [/^(?:das|ins|dieses|jedes)$/, [0, 0, 2]],
  [/^(?:den|einen|diesen|keinen|jeden)$/, [2, 0, 0]],
  [/^(?:dem|ein|einem|im|am|zum|vom|beim|diesem)$/, [1, 0, 1]],
  [/^der$/, [0.5, 0.5, 0]],
];
/** A suffix outvotes a determiner that fits two genders, and yields to *das* or *den*. */
const SUFFIX_VOTE = 1.5;
/** The list gives one gender to a noun that has two (*Teil*), so a corpus can outvote it. */
const LIST_VOTE = 4;
const SUFFIXES: readonly (readonly [RegExp, number])[] = [
  [/(?:ung|heit|keit|schaft|ion|tät|ik|ur|enz|anz|e)$/, FEMININE],
  [/(?:chen|ment|um|nis|en)$/, NEUTER],
];

/**
 * Makes a German adjective agree with a noun in the nominative, with no article: *erneuerbare Energie*. The
 * gender is that of the noun's last part, by the list of nouns and the determiners that the corpus puts before it.
 */
export function germanAgreement(corpus: Corpus, capitalised: Int32Array): Agree {
  const { forms, formIds, wordIds, tags, spaced, vocabulary } = corpus;
  const lastPart = (word: number): number => vocabulary.parts[word].at(-1) ?? word;
  const lower = forms.map((form) => form.toLowerCase());
  const evidence = lower.map((form) => DETERMINERS.find(([words]) => words.test(form))?.[1]);
  const votes = new Float32Array(3 * vocabulary.lemmas.length);
  for (let token = 1; token < tags.length; token++) {
    if (!isNoun(tags[token]) || lower[formIds[token]] !== vocabulary.lemmas[wordIds[token]]) continue;
    let before = token - 1;
    while (tags[before] === TAG.ADJ) before--;
    for (const [gender, vote] of evidence[formIds[before]]?.entries() ?? []) {
      votes[3 * lastPart(wordIds[token]) + gender] += vote;
    }
  }
  // *Bremer* and its like keep their capital and never inflect.
  const isPlaceAdjective = (token: number): boolean =>
    tags[token] === TAG.ADJ &&
    lower[formIds[token]].endsWith("er") &&
    /^\p{Lu}\p{Ll}/u.test(forms[formIds[token]]) &&
    (capitalised[wordIds[token]] >= 0 || lower[formIds[token]] === vocabulary.lemmas[wordIds[token]]);
  return (token, head, isPlural) => {
    if (isPlaceAdjective(token) || spaced[token + 1] === HYPHEN) return forms[formIds[token]];
    if (token >= head || tags[token] !== TAG.ADJ) return undefined;
    const [adjective, noun] = [lower[formIds[token]], wordIds[head]];
    const scores = votes.slice(3 * lastPart(noun), 3 * lastPart(noun) + 3);
    const listed = GENDERS.indexOf(germanNoun(vocabulary.lemmas[noun])?.gender ?? "");
    if (listed >= 0) scores[listed] += LIST_VOTE;
    else scores[SUFFIXES.find(([suffix]) => suffix.test(vocabulary.lemmas[noun]))?.[1] ?? MASCULINE] += SUFFIX_VOTE;
    const gender = scores.indexOf(Math.max(...scores));
    return adjective.replace(/e[mnrs]?$/, isPlural ? "e" : STRONG_ENDINGS[gender]);
  };
}
