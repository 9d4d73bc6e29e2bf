import {
  casedLike,
  isNoun,
  type Language,
  loadLanguage,
  type PluralHead,
  TAG,
  type Vocabulary,
} from "@phrasalign/languages";
import type { Candidate } from "./candidate.js";
import { lookUpWords } from "./look-up.js";
import { type NounPhrase, type PhraseToken, readNounPhrase } from "./noun-phrase.js";

/** A word with so many uses and no plural among them has none: *software*, *Wasser*. */
const UNCOUNTED_USES = 80;
/** A source's genders are not looked up, so its plural may be that of any. */
const HEADS: readonly PluralHead[] = [
  ...["masculine", "feminine", "neuter", "common"].map((gender) => ({ gender })),
  { isPossessed: true },
];

const formsOfWords = new WeakMap<Vocabulary, string[][]>();

function formsOf(word: number, vocabulary: Vocabulary): readonly string[] {
  let forms = formsOfWords.get(vocabulary);
  if (!forms) {
    forms = vocabulary.lemmas.map(() => []);
    for (const table of [vocabulary.ids, vocabulary.modifiers]) for (const [form, id] of table) forms[id].push(form);
    formsOfWords.set(vocabulary, forms);
  }
  return forms[word] ?? [];
}

/** The first of a word's possible plurals that the corpus writes. A word that does not change needs no proof. */
function attested(
  { form, word }: Pick<PhraseToken, "form" | "word">,
  options: readonly string[],
  vocabulary: Vocabulary,
): string | undefined {
  const [likeliest] = options;
  if (likeliest === undefined || likeliest === form) return likeliest;
  const { complementCase, capitalNouns } = loadLanguage(vocabulary.language);
  const others = formsOf(word, vocabulary).filter((other) => other !== form);
  // A Turkish plural takes further suffixes.
  const isWritten = (option: string): boolean =>
    others.some((other) => (complementCase === "Nom" ? other.startsWith(option) : other === option));
  // A stem may change, as in *imágenes* and *steden*. Where there are cases, such a form may be any of them.
  const isAlike = (other: string): boolean =>
    other.slice(-2) === likeliest.slice(-2) && Math.abs(other.length - likeliest.length) <= 1;
  return options.find(isWritten) ?? (complementCase || capitalNouns ? undefined : others.find(isAlike));
}

function isPluralNoun({ form, lemma, word }: PhraseToken, vocabulary: Vocabulary): boolean {
  const { plurals } = loadLanguage(vocabulary.language);
  if (form === lemma || !plurals) return false;
  return HEADS.map((head) => plurals(lemma, head)).some(
    (options) => options.includes(form) || form === attested({ form: lemma, word }, options, vocabulary),
  );
}

/** Whether a noun phrase shows that it is plural. Its head must be a word of the vocabulary. */
export function isPlural(phrase: string, vocabulary: Vocabulary): boolean {
  const read = readNounPhrase(phrase, vocabulary);
  return read !== undefined && isPluralNoun(read.tokens[read.head], vocabulary);
}

/** A noun's plural as the corpus writes it, whole or for the last part of a compound. */
function writtenPlural(noun: PhraseToken, head: PluralHead, vocabulary: Vocabulary): string | undefined {
  const { plurals, compounding } = loadLanguage(vocabulary.language);
  const whole = attested(noun, plurals?.(noun.lemma, head) ?? [], vocabulary);
  const word = vocabulary.parts[noun.word].at(-1);
  if (whole !== undefined || word === undefined || !compounding) return whole;
  const form = vocabulary.lemmas[word];
  const part = noun.lemma.endsWith(form)
    ? attested({ form, word }, plurals?.(form, head) ?? [], vocabulary)
    : undefined;
  return part && noun.lemma.slice(0, -form.length) + part;
}

const cased = (form: string, token: PhraseToken, language: Language): string =>
  form === token.form ? token.written : token.written === token.form ? form : casedLike(form, token.written, language);

/** The phrase with `head.plural` for its head, and its adjectives agreeing. */
function agreeing(phrase: NounPhrase, head: PluralHead, variants: readonly string[], vocabulary: Vocabulary): string {
  const language = loadLanguage(vocabulary.language);
  const { tokens, adjectives } = phrase;
  const pluralise = language.headFirst ? language.plurals : language.pluralAdjectives;
  // Whether a noun beside the head agrees with it, only the corpus can tell: *mots clés*, but *services réseau*.
  const written = variants
    .map((variant) => language.lower(variant).split(" "))
    .find((forms) => language.headFirst && forms.length === tokens.length && forms[phrase.head] === head.plural);
  const formAt = (token: PhraseToken, at: number): string => {
    if (at === phrase.head) return head.plural ?? token.form;
    const isBeside = at === phrase.head + 1 && isNoun(token.tag);
    if ((!adjectives.includes(at) && !isBeside) || token.written !== token.form) return token.form;
    const options = pluralise?.(token.form, head) ?? [];
    if (written && [token.form, ...options].includes(written[at])) return written[at];
    if (!adjectives.includes(at)) return token.form;
    const isInvariable =
      formsOf(token.word, vocabulary).every((form) => form === token.form) &&
      vocabulary.frequencies[token.word] >= UNCOUNTED_USES;
    const known = options.find((option) => option !== token.form && vocabulary.ids.has(option));
    return options[0] === token.form || isInvariable ? token.form : (known ?? options[0] ?? token.form);
  };
  return tokens.map((token, at) => token.before + cased(formAt(token, at), token, language) + token.after).join(" ");
}

/**
 * A noun or noun phrase in the nominative plural, with its adjectives agreeing. Forms that the corpus writes are
 * preferred. It stays as it is if it is a plural already, if it has none, or if its plural would be looked up as
 * another term.
 */
export function pluralOf(
  { text, tag, gender, variants = [] }: Pick<Candidate, "text" | "tag" | "gender" | "variants">,
  vocabulary: Vocabulary,
): string {
  const phrase = isNoun(tag) ? readNounPhrase(text, vocabulary) : undefined;
  if (!phrase || isPluralNoun(phrase.tokens[phrase.head], vocabulary)) return text;
  const language = loadLanguage(vocabulary.language);
  const noun = phrase.tokens[phrase.head];
  const head = { gender, isPossessed: noun.form !== noun.lemma };
  if (head.isPossessed && language.complementCase !== "Nom") return text;
  const options = language.plurals?.(noun.lemma, head) ?? [];
  const withHead = (plural: string): string => agreeing(phrase, { ...head, plural }, variants, vocabulary);
  const isWritten = (plural: string): boolean => variants.some((one) => language.lower(one) === language.lower(plural));
  const isName = noun.tag === TAG.PROPN || (noun.written !== noun.form && !language.capitalNouns);
  const form =
    writtenPlural(noun, head, vocabulary) ??
    // A loan may show its number in its adjectives alone.
    options.find((option) => option === noun.form && isWritten(withHead(option))) ??
    (isName || vocabulary.frequencies[noun.word] >= UNCOUNTED_USES ? undefined : options[0]);
  if (form === undefined) return text;
  const plural = withHead(form);
  const lemmasOf = (some: string): string => String(lookUpWords(some, vocabulary).map(({ lemma }) => lemma));
  return lemmasOf(plural) === lemmasOf(text) ? plural : text;
}
