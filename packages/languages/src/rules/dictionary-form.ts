import type { Language, ShowTerm } from "../seam/language.js";
import { withoutAccents } from "../text/accents.js";
import { type Corpus, JOINTS, SPACE, textOf } from "../text/corpus.js";
import { isContent, isNoun, TAG } from "../text/tags.js";
import { casedLike, findCapitalised } from "./casing.js";
import { headOf } from "./head.js";
import { disagreement, mendSpellings } from "./slips.js";

/** `form` with the accents that its lemma has, which capitals often lose. */
function accentedLike(form: string, lemma: string): string {
  return form[0] !== lemma[0] && form.startsWith(withoutAccents(lemma[0])) ? lemma[0] + form.slice(1) : form;
}

/** One singular outweighs this many plurals, since a word that has a singular in use is listed by it. */
const SINGULAR_WEIGHT = 5;

/** 1 for each word that is mostly written as a plural that is a term of its own: *data*, *données*. */
function findPluralWords({ formIds, wordIds, vocabulary }: Corpus, lower: string[], language: Language): Uint8Array {
  const { lemmas } = vocabulary;
  const balance = new Int32Array(lemmas.length);
  const mayStay = lemmas.map((lemma) => language.usualPlurals?.test(lemma));
  for (let token = 0; token < wordIds.length; token++) {
    const word = wordIds[token];
    if (word >= 0 && mayStay[word]) balance[word] += lower[formIds[token]] === lemmas[word] ? -SINGULAR_WEIGHT : 1;
  }
  return new Uint8Array(balance.map((excess) => Number(excess > 0)));
}

/** The lower-case form that a content word takes in a span. Undefined leaves it to the shared rules. */
type FormOf = (token: number, start: number, end: number, keepsNumber: boolean) => string | undefined;

/** Writes a span as a dictionary would: its head uninflected, the adjectives agreeing, and no capital but its words' own. */
export function dictionaryForms(corpus: Corpus, language: Language, formOf?: FormOf): ShowTerm {
  const { forms, formIds, wordIds, tags, spaced, vocabulary } = corpus;
  const capitalised = findCapitalised(corpus, language);
  const agree = language.agreement?.(corpus, capitalised);
  const lower = mendSpellings(corpus, language);
  const disagrees = disagreement(corpus, lower, language);
  const isMisspelled = forms.map((form, id) => language.lower(form) !== lower[id]);

  const pluralWords = findPluralWords(corpus, lower, language);
  const lemmas = vocabulary.lemmas.map(language.lower);
  const isInflected = (token: number): boolean => lower[formIds[token]] !== lemmas[wordIds[token]];

  const isTitled = forms.map((form) => /^\p{Lu}\p{Ll}/u.test(form));

  /** Whether `test` holds for each content word's token. */
  const always = (start: number, end: number, test: (token: number) => boolean): boolean => {
    for (let token = start; token < end; token++) if (isContent(tags[token]) && !test(token)) return false;
    return true;
  };
  // Where nouns form closed compounds and have capitals, two side by side are a title and a name, or two cells of a table.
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

  // An adjective has a capital after an article only in a name: *die Europäische Union*.
  const isInName = (token: number): boolean =>
    tags[token] === TAG.ADJ && isTitled[formIds[token]] && tags[token - 1] === TAG.DET;

  const isAgreeingAdjective = (token: number, head: number, end: number): boolean =>
    (tags[token] === TAG.ADJ || (token === head + 1 && vocabulary.tags[wordIds[token]] === TAG.ADJ)) &&
    !(isNoun(tags[token + 1]) && token > head && token + 1 < end);

  return (start, end) => {
    if (isTitle(start, end)) return { text: textOf(corpus, start, end), isName: true };
    const head = headOf(corpus, start, end, language);
    const isName = isNamed(start, end);
    // As in *terms and conditions* and *sans balais*, where no word heads the rest.
    const isHeadless =
      (head > start && (tags[head - 1] === TAG.CCONJ || tags[start] === TAG.ADP)) ||
      (head + 1 < end && tags[head + 1] === TAG.CCONJ) ||
      tags[head] === TAG.ADP;
    const staysPlural =
      isNoun(tags[head]) &&
      isInflected(head) &&
      (pluralWords[wordIds[head]] === 1 || isHeadless || (isName && end - start > 1));
    // Without a language's grammar, changing one word of a phrase would break its agreement.
    const isUninflected =
      end - start === 1 ||
      ((isNoun(tags[head]) || (language.headFirst && tags[start] === TAG.PART)) &&
        tags[start] !== TAG.VERB &&
        !language.guessed);
    let text = "";
    // Whatever stands by a plural head with no link agrees with it, whether it is tagged as a noun or an adjective.
    let isByPlural = isInflected(head);
    // Whether the nearest noun is shown in the singular, for languages whose adjectives follow it.
    let isSingular = isUninflected && !staysPlural;
    for (let token = start; token < end; token++) {
      const word = wordIds[token];
      let form = lower[formIds[token]];
      if (word >= 0 && tags[token] >= TAG.NUM) form = forms[formIds[token]];
      else if (isContent(tags[token])) {
        const lemma = lemmas[word];
        const agreed = agree?.(token, head, staysPlural);
        const given = formOf?.(token, start, end, isHeadless || staysPlural);
        if (given !== undefined) form = given;
        else if ((token === head && isUninflected && !staysPlural) || (token === start && tags[token] === TAG.VERB))
          form = lemma;
        else if (agreed !== undefined) form = agreed;
        else if (
          language.headFirst &&
          isSingular &&
          ((isByPlural && isInflected(token)) || isAgreeingAdjective(token, head, end))
        )
          form = language.singularAdjective?.(form, lemma) ?? form;
        else if (token > head && isNoun(tags[token])) isSingular = !form.endsWith("s");
        if (token < head && isSingular) form = language.preposedForm?.(form, lower[formIds[head]]) ?? form;
        form = accentedLike(form, lemma);
        const isCased = capitalised[word] >= 0 && (!language.capitalNouns || end - start === 1 || isNoun(tags[token]));
        if (isCased) form = casedLike(language.lower(form), forms[capitalised[word]], language);
        else if (language.capitalNouns && ((isNoun(tags[token]) && isNoun(vocabulary.tags[word])) || isInName(token)))
          form = form[0].toUpperCase() + form.slice(1);
      } else isByPlural = false;
      text += (token > start ? JOINTS[spaced[token]] : "") + form;
    }
    const isSlip = !always(start, end, (token) => !isMisspelled[formIds[token]]) || (head + 1 < end && disagrees(head));
    return { text, isName, isSlip };
  };
}
