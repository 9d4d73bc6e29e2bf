import type { Corpus } from "./corpus.js";
import { isNoun, TAG } from "./tags.js";

const [MASCULINE, FEMININE, NEUTER] = [0, 1, 2];
const STRONG_ENDINGS = ["er", "e", "es"];

/** What a word before a singular noun says for each gender. */
const DETERMINERS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^(?:die|eine|einer|zur|diese|keine|jede)$/, [0, 1, 0]],
  [/^(?:das|ins|dieses|jedes)$/, [0, 0, 2]],
  [/^(?:den|einen|diesen|keinen|jeden)$/, [2, 0, 0]],
  [/^(?:dem|ein|einem|im|am|zum|vom|beim|diesem)$/, [1, 0, 1]],
  [/^der$/, [0.5, 0.5, 0]],
];
const SUFFIXES: readonly (readonly [RegExp, number])[] = [
  [/(?:ung|heit|keit|schaft|ion|tät|ik|ur|enz|anz|e)$/, FEMININE],
  [/(?:chen|ment|um|nis|en)$/, NEUTER],
];

/**
 * Makes a German adjective agree with a noun in the nominative, with no article: *erneuerbare Energie*. The
 * gender is that of the noun's last part, by the determiners that the corpus puts before it.
 */
export function germanAgreement(corpus: Corpus): (adjective: string, noun: number, isPlural: boolean) => string {
  const { forms, formIds, wordIds, tags, vocabulary } = corpus;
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
  return (adjective, noun, isPlural) => {
    const scores = votes.slice(3 * lastPart(noun), 3 * lastPart(noun) + 3);
    scores[SUFFIXES.find(([suffix]) => suffix.test(vocabulary.lemmas[noun]))?.[1] ?? MASCULINE] += 1.5;
    return adjective.replace(/e[mnrs]?$/, isPlural ? "e" : STRONG_ENDINGS[scores.indexOf(Math.max(...scores))]);
  };
}
