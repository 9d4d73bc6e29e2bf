import { casedLike, findCapitalised } from "./casing.js";
import { type Corpus, HYPHEN, JOINTS, SPACE, textOf } from "./corpus.js";
import { germanAgreement } from "./german-agreement.js";
import { loadLanguage } from "./language.js";
import { isNoun, TAG } from "./tags.js";
import { withoutAccents } from "./term-key.js";
import { headOf } from "./term-pattern.js";

/** The singular of a French or Spanish adjective, in the gender that it has. */
function singularAdjective(form: string, lemma: string, language: string): string {
  if (form === lemma || !/[sx]$/.test(form)) return form;
  return form.endsWith(language === "es" ? "es" : "aux") ? lemma : form.slice(0, -1);
}

const BEFORE_VOWEL = new Map([
  ["nouveau", "nouvel"],
  ["beau", "bel"],
  ["vieux", "vieil"],
]);

/** The form that a singular adjective takes before its noun: *gran parque*, *nouvel État*. */
function preposedForm(form: string, noun: string, language: string): string {
  if (language === "es") return form === "grande" ? "gran" : form;
  return (language === "fr" && /^[aeiou]/.test(withoutAccents(noun)) && BEFORE_VOWEL.get(form)) || form;
}

/** `form` with the accents that its lemma has, which capitals often lose. */
function accentedLike(form: string, lemma: string): string {
  return form[0] !== lemma[0] && form.startsWith(withoutAccents(lemma[0])) ? lemma[0] + form.slice(1) : form;
}

/** 1 for each word that is mostly written as a plural unlike its lemma: *data*, *Daten*. */
function findPluralWords({ formIds, wordIds, vocabulary }: Corpus, lower: readonly string[]): Uint8Array {
  const balance = new Int32Array(vocabulary.lemmas.length);
  const isClassical = vocabulary.lemmas.map((lemma) => lemma.endsWith("um"));
  for (let token = 0; token < wordIds.length; token++) {
    const word = wordIds[token];
    if (word >= 0 && isClassical[word])
      balance[word] += lower[formIds[token]].startsWith(vocabulary.lemmas[word]) ? -5 : 1;
  }
  return new Uint8Array(balance.map((excess) => Number(excess > 0)));
}

export interface ShownTerm {
  readonly text: string;
  /** Whether it looks like the name of a person, place or body. */
  readonly isName: boolean;
}

/** Writes a span as a dictionary would: its head uninflected, the adjectives agreeing, and no capital but its words' own. */
export function dictionaryForms(corpus: Corpus): (start: number, end: number) => ShownTerm {
  const { forms, formIds, wordIds, tags, spaced, vocabulary } = corpus;
  const language = loadLanguage(corpus.language);
  const capitalised = findCapitalised(corpus, language);
  const agree = language.code === "de" ? germanAgreement(corpus) : undefined;
  const lower = forms.map(language.lower);

  const pluralWords = findPluralWords(corpus, lower);
  const isInflected = (token: number): boolean => lower[formIds[token]] !== vocabulary.lemmas[wordIds[token]];

  const isTitled = forms.map((form) => /^\p{Lu}\p{Ll}/u.test(form));

  /** Whether `test` holds for each content word's token. */
  const always = (start: number, end: number, test: (token: number) => boolean): boolean => {
    for (let token = start; token < end; token++) if (wordIds[token] >= 0 && !test(token)) return false;
    return true;
  };
  // *Bremer* and its like keep their capital and never inflect.
  const isPlaceAdjective = (token: number): boolean =>
    tags[token] === TAG.ADJ &&
    isTitled[formIds[token]] &&
    lower[formIds[token]].endsWith("er") &&
    (capitalised[wordIds[token]] >= 0 || !isInflected(token));
  // Two German nouns side by side are a title and a name, or two cells of a table.
  const isApposed = (token: number): boolean =>
    isNoun(tags[token]) && isNoun(tags[token - 1]) && spaced[token] === SPACE;
  const isNamed = (start: number, end: number): boolean =>
    language.capitalNouns
      ? !always(
          start,
          end,
          (token) => vocabulary.tags[wordIds[token]] !== TAG.PROPN && (token === start || !isApposed(token)),
        )
      : always(start, end, (token) => capitalised[wordIds[token]] >= 0);
  // *United States* is a name, though *state* is not.
  const isTitle = (start: number, end: number): boolean =>
    !language.capitalNouns &&
    end - start > 1 &&
    always(start, end, (token) => isTitled[formIds[token]]) &&
    !always(start, end, (token) => capitalised[wordIds[token]] < 0);

  const isAgreeingAdjective = (token: number, head: number, end: number): boolean =>
    (tags[token] === TAG.ADJ || (token === head + 1 && vocabulary.tags[wordIds[token]] === TAG.ADJ)) &&
    !(isNoun(tags[token + 1]) && token > head && token + 1 < end);

  return (start, end) => {
    if (isTitle(start, end)) return { text: textOf(corpus, start, end), isName: true };
    const head = headOf(corpus, start, end);
    const isName = isNamed(start, end);
    const staysPlural =
      isNoun(tags[head]) && isInflected(head) && (pluralWords[wordIds[head]] === 1 || (isName && end - start > 1));
    // Without a language's grammar, changing one word of a phrase would break its agreement.
    const isUninflected = end - start === 1 || (isNoun(tags[head]) && tags[start] !== TAG.VERB && !language.guessed);
    let text = "";
    // Whatever stands by a plural head with no link agrees with it, whether it is tagged as a noun or an adjective.
    let isByPlural = isInflected(head);
    // Whether the nearest noun is shown in the singular, for languages whose adjectives follow it.
    let isSingular = isUninflected && !staysPlural;
    for (let token = start; token < end; token++) {
      const word = wordIds[token];
      let form = lower[formIds[token]];
      if (word >= 0) {
        const lemma = vocabulary.lemmas[word];
        if ((token === head && isUninflected && !staysPlural) || (token === start && tags[token] === TAG.VERB))
          form = lemma;
        else if (agree && (isPlaceAdjective(token) || spaced[token + 1] === HYPHEN)) form = forms[formIds[token]];
        else if (agree && token < head && tags[token] === TAG.ADJ) form = agree(form, wordIds[head], staysPlural);
        else if (
          language.headFirst &&
          isSingular &&
          ((isByPlural && isInflected(token)) || isAgreeingAdjective(token, head, end))
        )
          form = singularAdjective(form, lemma, language.code);
        else if (token > head && isNoun(tags[token])) isSingular = !form.endsWith("s");
        if (token < head && isSingular) form = preposedForm(form, lower[formIds[head]], language.code);
        form = accentedLike(form, lemma);
        const isCased = capitalised[word] >= 0 && (!language.capitalNouns || end - start === 1 || isNoun(tags[token]));
        if (isCased) form = casedLike(language.lower(form), forms[capitalised[word]], language);
        else if (language.capitalNouns && isNoun(tags[token]) && isNoun(vocabulary.tags[word]))
          form = form[0].toUpperCase() + form.slice(1);
      } else isByPlural = false;
      text += (token > start ? JOINTS[spaced[token]] : "") + form;
    }
    return { text, isName };
  };
}
