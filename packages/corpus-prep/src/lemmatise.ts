import type { Language } from "./language.js";
import { type Lemmatise, nounCount, type TagCounts, totalCount } from "./readings.js";
import { guessLemmas, listedLemma } from "./tagger/lemmatiser.js";
import type { Tagger } from "./tagger/weights.js";
import { isNoun, TAG } from "./tags.js";
import { withoutAccents } from "./term-key.js";

/** A base form that is this many times rarer than its supposed inflection is a slip, or another word. */
const RAREST_BASE = 40;

const capitalised = (form: string): string => form[0].toUpperCase() + form.slice(1);

/**
 * Each form → a far commoner spelling of it, with or without accents and hyphens. Accents can tell words apart (*cote*,
 * *côte*), so only a form that has none on its first letter, where capitals lose them, or none at all, gives way.
 */
function findUsualSpellings(counts: TagCounts, language: Language): Map<string, string> {
  const keyOf = (form: string): string => {
    const solid = form.replaceAll("-", "");
    if (language.capitalNouns) return solid.replaceAll("ß", "ss");
    return /^[a-z]*$/.test(solid) ? solid : withoutAccents(solid.slice(0, -2)) + solid.slice(-2);
  };
  const keys = Array.from(counts.keys(), (form) => [form, keyOf(form)]);
  const count = (form: string | undefined): number => totalCount(counts.get(form ?? ""));
  const best = new Map<string, string>();
  for (const [form, key] of keys) if (count(form) > count(best.get(key))) best.set(key, form);
  const usual = new Map<string, string>();
  for (const [form, key] of keys) {
    const rival = best.get(key) ?? form;
    const mayDiffer = form.replaceAll("-", "") !== rival.replaceAll("-", "") && !language.capitalNouns;
    if (rival !== form && (!mayDiffer || (form.length > 4 && count(rival) > 2 * count(form)))) usual.set(form, rival);
  }
  return usual;
}

/**
 * Lemmatises with a tagger's tables, and with the corpus's own forms as evidence for the words that they lack: a noun
 * loses an ending only if the corpus has the result, and of several guesses for a verb or adjective an attested one wins.
 */
export function lemmatiseByTagger(counts: TagCounts, tagger: Tagger, language: Language): Lemmatise {
  const usual = findUsualSpellings(counts, language);
  const listed = (form: string, tag: number): string | undefined =>
    listedLemma(tagger, tagger.casedTags.includes(tag) ? capitalised(form) : form, tag)?.toLowerCase();
  const guesses = (form: string, tag: number): string[] => guessLemmas(tagger, form, tag);

  const nounLemma = (form: string, isName: boolean): string => {
    const known = listed(form, TAG.NOUN);
    // Treebanks give the masculine as the lemma of some feminine nouns, which in a term are words of their own.
    const isPlain = language.headFirst && !language.nounEndings.some(([ending]) => ending.test(form));
    if (isPlain || known === form) return form;
    if (known && !language.headFirst) return known;
    const bases = language.nounEndings.flatMap(([ending, replacement]) =>
      ending.test(form) ? [form.replace(ending, replacement)] : [],
    );
    if (known && bases.includes(known)) return known;
    const guess = guesses(form, TAG.NOUN)[0];
    const isAttested = (base: string): boolean =>
      listed(base, TAG.NOUN) === base ||
      RAREST_BASE * (language.capitalNouns ? nounCount : totalCount)(counts.get(base)) >= nounCount(counts.get(form));
    const base = (language.nounEndings.length > 0 ? bases : [guess]).find(isAttested);
    if (base && base.length < form.length && language.capitalNouns) return nounLemma(base, isName);
    if (base) return base;
    if (isName || !bases.includes(guess)) return form;
    // With no base in sight, only a plural that cannot be a singular is undone.
    return !language.capitalNouns || /(?:ung|heit|keit|schaft|ion|tät)en$/.test(form) ? guess : form;
  };

  const otherLemma = (form: string, tag: number): string => {
    if (tag === TAG.ADJ && language.participle?.test(form) && !language.headFirst) return form;
    const known = listed(form, tag);
    if (known) return known;
    const found = guesses(form, tag);
    const changed = found.filter((guess) => guess !== form);
    if (found[0] === form && tag !== TAG.VERB && !language.capitalNouns) return form;
    return changed.find((guess) => counts.has(guess) || listed(guess, tag) === guess) ?? found[0];
  };

  return ({ form, tag }) => {
    const spelled = usual.get(form) ?? form;
    const lemma = isNoun(tag) ? nounLemma(spelled, tag === TAG.PROPN) : otherLemma(spelled, tag);
    return usual.get(lemma) ?? lemma;
  };
}

/** For a language with no tagger: forms with one Snowball stem (Porter 2001) share the shortest as their lemma. */
export async function lemmatiseByStems(counts: TagCounts, language: Language): Promise<Lemmatise> {
  const { default: snowball } = await import("snowball-stemmers");
  const name = new Intl.DisplayNames("en", { type: "language" }).of(language.code)?.toLowerCase() ?? "";
  if (!snowball.algorithms().includes(name)) return ({ form }) => form;
  const stemmer = snowball.newStemmer(name);
  const shortest = new Map<string, string>();
  const lemmas = new Map<string, string>();
  for (const form of [...counts.keys()].sort((a, b) => a.length - b.length)) {
    const stem = stemmer.stem(form);
    if (!shortest.has(stem)) shortest.set(stem, form);
    lemmas.set(form, shortest.get(stem) ?? form);
  }
  return ({ form }) => lemmas.get(form) ?? form;
}
