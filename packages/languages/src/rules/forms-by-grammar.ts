import { loadGrammar } from "../grammar/grammar.js";
import { inflect, SLOT } from "../grammar/inflect.js";
import { Morphology } from "../grammar/morphology.js";
import type { Language, ShowTerm } from "../seam/language.js";
import { type Corpus, NO_WORD, SPACE } from "../text/corpus.js";
import { isContent, isNoun, TAG } from "../text/tags.js";
import { dictionaryForms } from "./dictionary-form.js";
import { headOf } from "./head.js";

const GENDER_NAMES = new Map(Object.entries({ Masc: "masculine", Fem: "feminine", Neut: "neuter", Com: "common" }));
const AGREED = ["Case", "Number", "Gender"] as const;

/**
 * Dictionary forms by a grammar that is learnt from treebanks: the head in the nominative singular, its adjectives
 * agreeing, and its complement as it is written. Of the forms that an ending allows, one that the corpus has wins.
 */
export function formsByGrammar(corpus: Corpus, language: Language): ShowTerm {
  const { forms, formIds, wordIds, tags, spaced, vocabulary } = corpus;
  const grammar = loadGrammar(language.code);
  const morphology = new Morphology(corpus, language, grammar);

  const inflections = new Map<string, string[]>();
  const optionsOf = (word: string, slot: string): string[] => {
    const options = inflections.get(`${slot} ${word}`) ?? inflect(grammar, word, slot);
    inflections.set(`${slot} ${word}`, options);
    return options;
  };
  const formsOfWords = new Map<number, string[]>();
  for (const [form, word] of language.complementCase === "Gen" ? [] : vocabulary.ids) {
    if (!formsOfWords.get(word)?.push(form)) formsOfWords.set(word, [form]);
  }
  /**
   * A word's form in a slot: the one that `written` begins with, else one that the corpus has. Where no case could be
   * mistaken for it, that may be a form that only ends as the likeliest does, since stems change: *draadloze*.
   */
  const formIn = (slot: string, word: string, written: string): string => {
    const options = optionsOf(word, slot);
    const [likeliest = word] = options;
    if (likeliest === word) return word;
    const others = options.filter((form) => form !== word);
    const isAlike = (form: string): boolean =>
      form !== word && form.at(-1) === likeliest.at(-1) && Math.abs(form.length - likeliest.length) <= 1;
    return (
      others.find((form) => written.startsWith(form) && (form === likeliest || !vocabulary.ids.has(likeliest))) ??
      others.find((form) => vocabulary.ids.has(form)) ??
      formsOfWords.get(vocabulary.ids.get(word) ?? NO_WORD)?.find(isAlike) ??
      likeliest
    );
  };
  const lemmaOf = (token: number): string => language.lower(vocabulary.lemmas[wordIds[token]]);
  const isBare = (token: number): boolean => morphology.formOf(token) === lemmaOf(token);
  const possessiveOf = (token: number): string =>
    language.possessive?.(lemmaOf(token), formsOfWords.get(wordIds[token]) ?? []) ?? lemmaOf(token);

  /** A head that follows a noun keeps the suffix that joins it to that noun. A plural hides whether it has one. */
  const headForm = (head: number, start: number): string => {
    const [form, lemma] = [morphology.formOf(head), lemmaOf(head)];
    if (!language.possessive) return lemma;
    const isCompound = tags[head - 1] !== TAG.ADJ && vocabulary.tags[wordIds[head - 1]] !== TAG.ADJ;
    // Inside a longer compound it passes the suffix on: *karakter biçem ayarı*.
    const isInner = isCompound && isNoun(tags[head + 1]);
    if (head === start || tags[head - 1] === TAG.CCONJ || (form === lemma && !isInner)) return lemma;
    const possessed = possessiveOf(head);
    if (isInner) return possessed;
    // These are no cases of the bare noun, and tell a compound whatever the word before is taken for: *dosyası*, *cinsinden*.
    const isPlain = possessed.length > lemma.length + 1 || /^n(?!ız|iz|uz|üz)./.test(form.slice(possessed.length));
    if (isPlain && form.startsWith(possessed)) return possessed;
    if (!isCompound) return lemma;
    return form.startsWith(possessed) || morphology.valueOf(head, "Number") === "Plur" ? possessed : lemma;
  };

  const agreement = (a: number, b: number): number =>
    AGREED.filter((category) => morphology.valueOf(a, category) === morphology.valueOf(b, category)).length;

  /** Whether an adjective is the head's. One between the head and a complement goes with the noun that it is more like. */
  const modifiesHead = (token: number, head: number, end: number): boolean => {
    const [from, to] = token < head ? [token, head] : [head + 1, token];
    for (let at = from; at < to; at++) if (tags[at] === TAG.ADP || (token > head && isNoun(tags[at]))) return false;
    let next = token + 1;
    while (next < end && tags[next] === TAG.ADJ) next++;
    if (token < head || next === end || !isNoun(tags[next])) return true;
    return !!language.adjectivesFollow && agreement(token, head) > agreement(token, next);
  };

  const formOf = (token: number, start: number, end: number, keepsNumber: boolean): string | undefined => {
    const head = headOf(corpus, start, end, language);
    const [form, lemma] = [morphology.formOf(token), lemmaOf(token)];
    // Where there are cases, a phrase as it is written may be in any of them.
    if (keepsNumber && !language.complementCase) return form;
    // A preposition keeps its case: *без пароля*.
    if (tags[start] === TAG.ADP) return form;
    if (end - start === 1) return lemma;
    if (!isNoun(tags[head]) || tags[start] === TAG.VERB) return undefined;
    if (token === head) return headForm(head, start);
    // A noun that is joined to the head stands in its case.
    if (Math.abs(token - head) === 2 && tags[(token + head) / 2] === TAG.CCONJ && isNoun(tags[token])) return lemma;
    // A plural beside a plural head agrees with it, though it be tagged as a noun.
    if (language.headFirst && token === head + 1 && isNoun(tags[token]) && !isBare(head)) return lemma;
    const { gender, isPlural } = morphology.noun(wordIds[head]);
    if (!gender || tags[token] !== TAG.ADJ || !modifiesHead(token, head, end)) return form;
    // Beside an uninflected head, so is a loan or a word that is no adjective after all: *mailing lijst*.
    if (isBare(token) && isBare(head)) return form;
    const isNominative = language.complementCase && isBare(head) && morphology.valueOf(head, "Case") === "Nom";
    if (isNominative && morphology.valueOf(token, "Case") === "Nom" && morphology.valueOf(token, "Number") === "Sing")
      return form;
    const plain = vocabulary.tags[wordIds[token]] === TAG.ADJ ? lemma : formIn(SLOT.lemma, form, "");
    const base = language.singularAdjective?.(form, plain) ?? plain;
    // Where there are no cases, a plural's adjectives are right as they stand.
    if (isPlural && !language.complementCase) return form;
    if (!isPlural) return formIn(gender, base, form);
    return formIn(optionsOf(base, SLOT.plural + gender).length > 0 ? SLOT.plural + gender : SLOT.plural, base, form);
  };

  /** Whether a noun has no suffix, but for the one that joins it to a noun before it. */
  const hasNoCase = (token: number, isInner: boolean): boolean =>
    isBare(token) || (isInner && morphology.formOf(token) === possessiveOf(token));

  /** Whether a noun stands beside another with no link, in a case that does not make the two one phrase. */
  const hasStrayNoun = (start: number, end: number, head: number): boolean => {
    for (let token = start; token < end && (isContent(tags[token]) || language.possessive); token++) {
      if (token === head || !isNoun(tags[token]) || spaced[Math.max(token, start + 1)] !== SPACE) continue;
      // An acronym does not inflect.
      if (/\p{Lu}.*\p{Lu}/u.test(forms[formIds[token]])) continue;
      if (
        language.possessive
          ? !hasNoCase(token, token > start)
          : morphology.valueOf(token, "Case") !== language.complementCase
      )
        return true;
    }
    return false;
  };

  /** Whether a participle after a noun opens a clause: *kolumna zawierająca daty*. The span may have either half. */
  const opensClause = (start: number, end: number, head: number): boolean =>
    (start < head &&
      isNoun(tags[start - 1]) &&
      tags[start + 1] === TAG.ADJ &&
      !!language.activeParticiple?.test(morphology.formOf(start))) ||
    (end - 1 > head &&
      tags[end - 1] === TAG.ADJ &&
      tags[end] <= TAG.ADP &&
      !!language.participle?.test(morphology.formOf(end - 1)));

  /** Whether an order was taken for an adjective: *ange person*. */
  const opensWithVerb = (start: number, end: number): boolean =>
    end - start > 1 && !language.headFirst && vocabulary.tags[wordIds[start]] === TAG.VERB && isBare(start);

  const show = dictionaryForms(corpus, language, formOf);
  return (start, end) => {
    const head = headOf(corpus, start, end, language);
    const tag = end - start === 1 ? vocabulary.tags[wordIds[head]] : tags[head];
    if (!isNoun(tag) || (end - start > 1 && tags[start] === TAG.VERB)) return show(start, end);
    return {
      ...show(start, end),
      gender: GENDER_NAMES.get(morphology.noun(wordIds[head]).gender ?? ""),
      isIllFormed:
        opensWithVerb(start, end) ||
        (!!language.complementCase &&
          (vocabulary.tags[wordIds[head]] === TAG.VERB ||
            hasStrayNoun(start, end, head) ||
            opensClause(start, end, head))),
    };
  };
}
