import type { Language } from "../seam/language.js";
import type { Corpus, Tokens } from "../text/corpus.js";
import { isNoun, TAG } from "../text/tags.js";

/** A word that is in lower case this often, inside sentences, owes its capitals to titles. */
const LOWER_CASE_SHARE = 0.1;

/** Titles give no word capitals inside, so such a word keeps them unless most of its uses lack them. */
const ACRONYM_SHARE = 0.5;

/** In place of a form's id, for a word that has no capital of its own. */
const NO_CAPITAL = -1;

/** A capital that opens a sentence says little, but a word seen only so must still come out in lower case. */
const OPENING_WEIGHT = LOWER_CASE_SHARE * 1.5;
/** Headings in capitals say little about a word's own case. */
const UPPER_CASE_WEIGHT = 0.2;

/** Acronyms are seldom longer. */
const LONGEST_ACRONYM = 5;

/** 1 for each token of a passage in capitals: two such words in a row, or more, that are not all like acronyms. */
export function findAllCaps({ forms, formIds, sentenceStarts }: Tokens, language: Language): Uint8Array {
  const hasLower = forms.map((form) => /\p{Ll}/u.test(form.replaceAll("ß", "")));
  const isWord = forms.map((form) => /\p{Lu}[\p{Lu}']/u.test(form));
  const isPlain = (token: number): boolean =>
    forms[formIds[token]].length > LONGEST_ACRONYM || language.functionWords.has(language.lower(forms[formIds[token]]));
  const allCaps = new Uint8Array(formIds.length);
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const end = sentenceStarts[sentence];
    for (let token = sentenceStarts[sentence - 1]; token < end; token++) {
      const start = token;
      let [words, hasPlain] = [0, false];
      for (; token < end && !hasLower[formIds[token]]; token++) {
        if (!isWord[formIds[token]]) continue;
        words++;
        hasPlain ||= isPlain(token);
      }
      if (words > 1 && hasPlain) allCaps.fill(1, start, token);
    }
  }
  return allCaps;
}

/** Each word's commonest form with a capital inside a sentence, or `NO_CAPITAL` if it is written in lower case, or only in passages in capitals. */
export function findCapitalised(corpus: Corpus, language: Language): Int32Array {
  const { forms, formIds, wordIds, sentenceStarts, vocabulary, tags } = corpus;
  const allCaps = findAllCaps(corpus, language);
  const isLower = forms.map((form) => form === language.lower(form));
  const isUpper = forms.map((form) => form === form.toUpperCase());
  const hasInnerCapital = forms.map((form, id) => isUpper[id] || /^\p{L}+\p{Lu}/u.test(form));
  const [lower, all] = [new Float32Array(vocabulary.lemmas.length), new Float32Array(vocabulary.lemmas.length)];
  const formCounts = new Float32Array(forms.length);
  const best = new Int32Array(lower.length).fill(NO_CAPITAL);
  for (let token = 0, sentence = 0; token < formIds.length; token++) {
    const isFirst = token === sentenceStarts[sentence];
    if (isFirst) sentence++;
    const word = wordIds[token];
    const form = formIds[token];
    if (word < 0 || allCaps[token]) continue;
    all[word]++;
    if (isLower[form]) lower[word]++;
    else if (isFirst && tags[token] !== TAG.PROPN && !hasInnerCapital[form]) lower[word] += OPENING_WEIGHT;
    if (isLower[form]) continue;
    formCounts[form] += isUpper[form] ? UPPER_CASE_WEIGHT : 1;
    if (best[word] < 0 || formCounts[form] > formCounts[best[word]]) best[word] = form;
  }
  return best.map((form, word) =>
    lower[word] < (hasInnerCapital[form] ? ACRONYM_SHARE : LOWER_CASE_SHARE) * all[word] ||
    (language.capitalNouns && isNoun(vocabulary.tags[word]))
      ? form
      : NO_CAPITAL,
  );
}

/** `text` with the capitals that `model` has, as far as the two are spelled alike. */
export function casedLike(text: string, model: string, language: Language): string {
  const lower = language.lower(model);
  let shared = 0;
  while (shared < text.length && text[shared] === lower[shared]) shared++;
  if (shared === 0) return text[0].toUpperCase() + text.slice(1);
  // Only an acronym takes an ending in lower case: *LEDs*.
  if (shared > LONGEST_ACRONYM && model === model.toUpperCase()) return text.toLocaleUpperCase(language.code);
  return model.slice(0, shared) + text.slice(shared);
}
